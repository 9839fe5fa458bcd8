/** Takes out of the game's module what compresses badly and serves nothing, since it is in the first download. */

import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED } from './bundle.ts';

const MODULE = `${GENERATED}/game_bg.wasm`;
const SOURCE_FILE = /(library\/|\/rustc\/|\/rust\/deps\/|index\.crates\.io-)[\w./-]+\.rs/g;

/**
 * wasm-bindgen gives each import a long name with a hash, which cannot be compressed and stands in both of the first download's
 * files. Numbers of the same length leave the module valid.
 */
function numberGameImports(): void {
  const paths = [MODULE, `${GENERATED}/game.js`] as const;
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(paths[0])));
  const hashed = imports.map(({ name }) => name).filter((name) => /^__wbg_.*_[0-9a-f]{16}$/.test(name));
  for (const path of paths) {
    const renamed = hashed.reduce(
      (text, name, place) => text.replaceAll(name, String(place).padStart(name.length, '_')),
      readFileSync(path, 'latin1'),
    );
    writeFileSync(path, renamed, 'latin1');
  }
}

/** The standard library comes compiled, with the names of its files, which only the message of a panic would show. */
function blankSourcePaths(): void {
  const module = readFileSync(MODULE, 'latin1').replace(SOURCE_FILE, (path) => '_'.repeat(path.length));
  writeFileSync(MODULE, module, 'latin1');
}

export function shrinkGame(): void {
  numberGameImports();
  blankSourcePaths();
}
