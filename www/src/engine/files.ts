/** Fetches the files that lie beside the element's script. */

import * as assets from '#assets';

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

const modules: Partial<Record<string, Promise<WebAssembly.Module>>> = {};

export function wasmModule(name: 'game' | 'records'): Promise<WebAssembly.Module> {
  modules[name] ??= compile(name === 'game' ? assets.game : assets.records).catch((error) => {
    modules[name] = undefined;
    throw error;
  });
  return modules[name];
}

export async function bytesOf(file: URL | Uint8Array): Promise<ArrayBuffer> {
  return (await download(file as URL)).arrayBuffer();
}

export async function catalogueAt(address: URL): Promise<Record<string, string>> {
  return (await download(address)).json();
}

/** A worker's script must be of the page's origin or a blob. */
export async function workerScript(): Promise<URL | Blob> {
  if (assets.worker.origin === location.origin) return assets.worker;
  return new Blob([await (await download(assets.worker)).text()], { type: 'text/javascript' });
}

/** The standalone page, unless a bundler has moved this script away from it. webpack leaves a `file:` address here. */
export function homePage(): string | undefined {
  return /^(https?:.*\/)assets\/element-[0-9a-f]{10}\.js$/.exec(import.meta.url)?.[1];
}
