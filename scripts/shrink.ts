/** Takes out of the game's module what compresses badly and serves nothing, since it is in the first download. */

import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED } from './bundle.ts';

const MODULE = `${GENERATED}/game_bg.wasm`;
const SOURCE_FILE = /(crates\/spider-|\/rustc\/|\/rust\/deps\/|index\.crates\.io-)[\w./-]+\.rs/g;
/** Four little-endian words: a text's address and length, a line and a column. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches bytes
const LOCATION = /..\x10\0.\0\0\0..\0\0.\0\0\0/gs;

/**
 * wasm-bindgen ends each import's name with a hash, which cannot be compressed and stands in both of the first download's
 * files. Numbers of the same length leave the module valid.
 */
function numberGameImports(): void {
  const paths = [MODULE, `${GENERATED}/game.js`] as const;
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(paths[0])));
  const hashed = imports.map(({ name }) => name).filter((name) => /^__wbg_.*_[0-9a-f]{16}$/.test(name));
  for (const path of paths) {
    const renamed = hashed.reduce(
      (text, name, place) => text.replaceAll(name, name.slice(0, -16) + String(place).padStart(16, '0')),
      readFileSync(path, 'latin1'),
    );
    writeFileSync(path, renamed, 'latin1');
  }
}

/** As it is before the module has run. */
function memoryOf(bytes: Buffer<ArrayBuffer>): Buffer {
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => () => undefined }) });
  const { memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
  return Buffer.from((memory as WebAssembly.Memory).buffer);
}

/**
 * Rust notes the file, line and column of each place that could panic, and has no stable option to leave them out. In
 * the browser a panic is only a trap, which never shows them.
 */
function blankPanicLocations(): void {
  const bytes = readFileSync(MODULE);
  const memory = memoryOf(bytes);
  const blanked = (found: string): string => {
    const words = Buffer.from(found, 'latin1');
    const text = memory.toString('latin1', words.readUInt32LE(0), words.readUInt32LE(0) + words.readUInt32LE(4));
    return text.match(SOURCE_FILE)?.[0] === text ? '\0'.repeat(found.length) : found;
  };
  const module = bytes.toString('latin1').replace(LOCATION, blanked);
  writeFileSync(
    MODULE,
    module.replace(SOURCE_FILE, (path) => '_'.repeat(path.length)),
    'latin1',
  );
}

export function shrinkGame(): void {
  numberGameImports();
  blankPanicLocations();
}
