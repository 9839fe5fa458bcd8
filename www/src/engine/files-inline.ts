/**
 * Stands in for files.ts in a sandboxed frame. Its origin is "null", so without CORS headers it can fetch nothing and
 * import nothing; here every file but the pictures is part of one classic script.
 */

import * as inline from '#inline';

export function wasmModule(name: 'game' | 'records'): Promise<WebAssembly.Module> {
  return WebAssembly.compile(name === 'game' ? inline.game : inline.records);
}

export async function solverBytes(): Promise<ArrayBuffer> {
  return inline.solver.slice().buffer;
}

export async function weightBytes(suits: number): Promise<ArrayBuffer> {
  return (suits === 1 ? inline.weights1 : suits === 2 ? inline.weights2 : inline.weights4).slice().buffer;
}

export async function workerScript(): Promise<URL | Blob> {
  return new Blob([inline.worker], { type: 'text/javascript' });
}

export function homePage(): string | undefined {
  return new URL('.', location.href).href;
}
