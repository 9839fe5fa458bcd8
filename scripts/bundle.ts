/** Bundles www/: scripts with Rolldown, style sheets with esbuild. */

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { type OutputChunk, type OutputOptions, type Plugin, rolldown } from 'rolldown';

export const GENERATED = 'www/generated';
const TARGETS = ['chrome109', 'firefox115', 'safari15.4'];
/** Naming Safari 15.4 would rewrite every private field, at a cost of 1.7 KB. A test bars what it lacks of ES2022. */
const SYNTAX = 'es2022';
const BINDINGS: Record<string, string> = {
  '#bind-game': 'game',
  '#bind-records': 'records',
  '#bind-solver': 'spider-worker',
};

interface Recipe {
  /** Source text for the `#name` modules of www/src/modules.d.ts. */
  modules?: Record<string, string>;
  files?: 'files' | 'files-inline';
}

async function text(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ bundle: true, write: false, target: TARGETS, charset: 'utf8', ...options });
  return outputFiles?.[0]?.text ?? '';
}

export function bundleCss(path: string): Promise<string> {
  return text({ entryPoints: [path], minify: true });
}

/** An import's name holds a hash, which does not compress. A padded number does, and leaves the module's offsets as they were. */
export function numberImports(crate: string): void {
  const paths = [`${GENERATED}/${crate}_bg.wasm`, `${GENERATED}/${crate}.js`] as const;
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(paths[0])));
  for (const path of paths) {
    let content = readFileSync(path, 'latin1');
    for (const [index, { name }] of imports.entries()) {
      content = content.replace(name, String(index).padStart(name.length, '_'));
    }
    writeFileSync(path, content, 'latin1');
  }
}

/** wasm-bindgen's glue holds one instance; inside a function it holds one for each call. */
function bindFactory(crate: string): string {
  const glue = readFileSync(`${GENERATED}/${crate}.js`, 'utf8');
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map(([, name]) => name);
  // Modules arrive here compiled or as bytes, so the glue's own downloading is left out.
  const body = glue.slice(0, glue.indexOf('async function __wbg_load')).replace(/^export /gm, '');
  return `export default function bind() { ${body}
    const start = (instance, module) => __wbg_finalize_init(instance, module);
    const load = async ({ module_or_path: source }) => {
      const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
      return start(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
    };
    ${crate === 'spider-worker' ? 'const initSync = ({ module }) => start(new WebAssembly.Instance(new WebAssembly.Module(module), __wbg_get_imports()));' : 'const initSync = undefined;'}
    return { ${names.join()}, initSync, default: load }; }`;
}

function ownModules({ modules = {}, files = 'files' }: Recipe): Plugin {
  const paths: Record<string, string> = {
    '#files': `www/src/engine/${files}.ts`,
    '#catalogue': `${GENERATED}/catalogue.js`,
  };
  return {
    name: 'spider',
    resolveId(id: string, importer: string | undefined): string | undefined {
      if (id.endsWith('.css')) return `\0${resolve(importer ?? '', '..', id)}.js`;
      if (id.startsWith('#')) return paths[id] ? resolve(paths[id]) : `\0${id}`;
      return undefined;
    },
    async load(id: string): Promise<string | undefined> {
      const name = id.slice(1);
      if (!id.startsWith('\0')) return undefined;
      if (name.endsWith('.css.js')) return `export default ${JSON.stringify(await bundleCss(name.slice(0, -3)))}`;
      return BINDINGS[name] ? bindFactory(BINDINGS[name]) : modules[name];
    },
  };
}

async function chunks(input: Record<string, string>, recipe: Recipe, output: OutputOptions): Promise<OutputChunk[]> {
  const graph = await rolldown({
    input: Object.fromEntries(Object.entries(input).map(([name, entry]) => [name, resolve('www/src', `${entry}.ts`)])),
    external: [/^node:/],
    tsconfig: false,
    plugins: [ownModules(recipe)],
    moduleTypes: { '.wasm': 'binary', '.bin': 'binary' },
    transform: { target: SYNTAX },
    preserveEntrySignatures: 'allow-extension',
  });
  return (await graph.generate({ minify: true, ...output })).output.filter((file) => file.type === 'chunk');
}

/** One entry, named from www/src, as one file. */
export async function bundle(entry: string, format: 'esm' | 'iife', recipe: Recipe = {}): Promise<string> {
  return (await chunks({ main: entry }, recipe, { format, codeSplitting: false }))[0]?.code ?? '';
}

/** Entries that share one module graph, as files in assets/ named by their content. What is behind `import()` is split off. */
export function bundleGraph(entries: Record<string, string>, recipe: Recipe): Promise<OutputChunk[]> {
  const name = 'assets/[name]-[hash:10].js';
  return chunks(entries, recipe, { format: 'esm', entryFileNames: name, chunkFileNames: name, hashCharacters: 'hex' });
}
