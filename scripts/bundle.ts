/** Bundles www/: scripts with Rolldown, style sheets with esbuild. */

import { resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { type OutputChunk, type OutputOptions, type Plugin, rolldown } from 'rolldown';
import { englishPart, PARTS } from './languages.ts';

export const GENERATED = 'www/generated';
const TARGETS = ['chrome109', 'firefox115', 'safari15.4'];
/** Naming Safari 15.4 would rewrite every private field, at a cost of 1.7 KB. A test bars what it lacks of ES2022. */
const SYNTAX = 'es2022';
/** Chromium then compiles a whole script in the background as it arrives, and not each function when a tap first needs it. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';
const PLAYING_SCRIPTS = ['element', 'later'];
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

/**
 * wasm-bindgen's glue is a module that holds one instance. As a script inside a function, it holds one for each call. It is
 * always handed a compiled module, so its own ways of fetching one are left out.
 */
async function bindFactory(crate: string): Promise<string> {
  const glue = await rolldown({
    input: `${GENERATED}/${crate}.js`,
    tsconfig: false,
    transform: {
      target: SYNTAX,
      define: { 'import.meta.url': 'undefined', Response: 'undefined', Request: 'undefined' },
    },
    treeshake: { manualPureFunctions: ['console.warn'] },
  });
  const [script] = (
    await glue.generate({
      format: 'iife',
      name: 'glue',
      exports: 'named',
      esModule: false,
      generatedCode: { symbols: false },
    })
  ).output;
  return `export default function bind() { ${script.code}; return glue; }`;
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
      const part = PARTS.find((one) => name === `#english-${one}`);
      if (part) return `export default ${JSON.stringify(englishPart(part))}`;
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
  return (await graph.generate({ minify: true, comments: false, ...output })).output.filter(
    (file) => file.type === 'chunk',
  );
}

/** One entry, named from www/src, as one file. */
export async function bundle(entry: string, format: 'esm' | 'iife', recipe: Recipe = {}): Promise<string> {
  return (await chunks({ main: entry }, recipe, { format, codeSplitting: false }))[0]?.code ?? '';
}

/** Entries that share one module graph, as files in assets/ named by their content. What is behind `import()` is split off. */
export function bundleGraph(entries: Record<string, string>, recipe: Recipe): Promise<OutputChunk[]> {
  const name = 'assets/[name]-[hash:10].js';
  return chunks(entries, recipe, {
    format: 'esm',
    entryFileNames: name,
    chunkFileNames: name,
    hashCharacters: 'hex',
    postBanner: (chunk) => (PLAYING_SCRIPTS.includes(chunk.name) ? COMPILE_AT_ONCE : ''),
  });
}
