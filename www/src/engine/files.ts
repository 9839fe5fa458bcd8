/** Fetches the files that lie beside the element's script. */
import * as assets from '#assets';

/** Every wasm module begins so. */
const MAGIC = '\0asm';

async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  return response;
}

/** A host may answer for a missing file with a page of its own. That is a failed download, not a bad module. */
async function moduleBytes(response: Response): Promise<ArrayBuffer> {
  const bytes = await response.arrayBuffer();
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== MAGIC) throw new Error(`${response.url} is not a wasm module`);
  return bytes;
}

export async function compile(name: 'game' | 'records'): Promise<WebAssembly.Module> {
  const response = await download(name === 'game' ? assets.game : assets.records);
  // Streaming needs the right content type, which some hosts do not send.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await moduleBytes(response));
}

export async function solverBytes(): Promise<ArrayBuffer> {
  return moduleBytes(await download(assets.solver));
}

export async function weightBytes(suits: number): Promise<ArrayBuffer> {
  return (
    await download(suits === 1 ? assets.weights1 : suits === 2 ? assets.weights2 : assets.weights4)
  ).arrayBuffer();
}

export async function catalogueAt(address: URL): Promise<Record<string, string>> {
  return (await download(address)).json();
}

/** A worker's script must be of the page's origin or a blob. */
export async function workerScript(): Promise<URL | Blob> {
  if (assets.worker.origin === location.origin) return assets.worker;
  return new Blob([await (await download(assets.worker)).text()], { type: 'text/javascript' });
}

export function scriptAddress(): string {
  return import.meta.url;
}

/** The standalone page, unless a bundler has moved this script away from it. webpack leaves a `file:` address here. */
export function homePage(): string | undefined {
  return /^(https?:.*\/)assets\/element-[0-9a-f]{10}\.js$/.exec(scriptAddress())?.[1];
}
