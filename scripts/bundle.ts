/** Bundles one entry of www/ with esbuild. */

import { resolve } from 'node:path';
import {
  type BuildOptions,
  build,
  type OnLoadArgs,
  type OnLoadResult,
  type OnResolveArgs,
  type PluginBuild,
} from 'esbuild';

export const GENERATED = 'www/generated';
const TARGETS = ['chrome111', 'firefox121', 'safari16.4'];

interface Recipe {
  format?: 'esm' | 'iife';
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

/** wasm-bindgen's glue holds one instance; inside a function it holds one for each call. */
async function bindFactory(crate: string): Promise<string> {
  const entryPoints = [`${GENERATED}/${crate}.js`];
  const glue = await text({ entryPoints, format: 'iife', globalName: 'glue', define: { 'import.meta.url': '""' } });
  // The glue's default address is never used, and a site's bundler would go looking for the file.
  return `export default function bind() { ${glue.replace(/new URL\("[\w-]+_bg\.wasm", ""\)/, 'undefined')} return glue; }`;
}

export async function bundle(
  entry: string,
  { format = 'esm', modules = {}, files = 'files' }: Recipe = {},
): Promise<string> {
  const all: Record<string, string> = {
    '#bind-game': await bindFactory('spider-web'),
    '#bind-solver': await bindFactory('spider-worker'),
    ...modules,
  };
  const setup = (builder: PluginBuild): void => {
    builder.onResolve({ filter: /^#files$/ }, () => ({ path: resolve(`www/src/${files}.ts`) }));
    builder.onResolve({ filter: /^#/ }, ({ path }: OnResolveArgs) => ({ path, namespace: 'made' }));
    builder.onLoad({ filter: /./, namespace: 'made' }, ({ path }: OnLoadArgs) => ({
      contents: all[path],
      resolveDir: resolve('.'),
    }));
    builder.onLoad(
      { filter: /\.css$/ },
      async ({ path }: OnLoadArgs): Promise<OnLoadResult> => ({ contents: await bundleCss(path), loader: 'text' }),
    );
  };
  return text({
    entryPoints: [`www/src/${entry}.ts`],
    format,
    minify: true,
    external: ['node:*'],
    loader: { '.wasm': 'binary' },
    plugins: [{ name: 'spider', setup }],
  });
}
