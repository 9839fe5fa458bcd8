/** Fetches the files that lie beside the element's script. */

import * as assets from '#assets';

export type ExtrasModule = typeof import('./extras/index.ts');

async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  return response;
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  const response = await download(url);
  // Streaming needs the right content type, which some hosts do not send.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

let game: Promise<WebAssembly.Module> | undefined;
let failedImports = 0;

export function gameModule(): Promise<WebAssembly.Module> {
  game ??= compile(assets.game).catch((error: unknown): never => {
    game = undefined;
    throw error;
  });
  return game;
}

export async function solverBytes(): Promise<ArrayBuffer> {
  return (await download(assets.solver)).arrayBuffer();
}

export async function extrasModule(): Promise<ExtrasModule> {
  // A browser remembers a failed import by its address.
  const url = assets.extras.href + (failedImports ? `#${failedImports}` : '');
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  } catch (error) {
    failedImports += 1;
    throw error;
  }
}

/** A worker's script must be of the page's origin or a blob. */
export async function workerScript(): Promise<URL | Blob> {
  if (assets.worker.origin === location.origin) return assets.worker;
  return new Blob([await (await download(assets.worker)).text()], { type: 'text/javascript' });
}

export function courtUrl(name: string): string | undefined {
  return assets.courts[name]?.href;
}

/** The standalone page, unless a bundler has moved this script away from it. */
export function homePage(): string | undefined {
  return /^(.*\/)spider-solitaire\.js(\?|$)/.exec(import.meta.url)?.[1];
}
