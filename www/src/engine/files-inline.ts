/**
 * Stands in for files.ts in a sandboxed frame. Its origin is "null", so without CORS headers it can fetch nothing and
 * import nothing; here every file but the pictures and the languages is part of one classic script.
 */

import * as inline from '#inline';
import { h } from '../dom.ts';

export function compile(name: 'game' | 'records'): Promise<WebAssembly.Module> {
  return WebAssembly.compile(name === 'game' ? inline.game : inline.records);
}

export async function solverBytes(): Promise<ArrayBuffer> {
  return inline.solver.slice().buffer;
}

export async function weightBytes(suits: number): Promise<ArrayBuffer> {
  return (suits === 1 ? inline.weights1 : suits === 2 ? inline.weights2 : inline.weights4).slice().buffer;
}

/** A classic script, which leaves its catalogue on its own tag. */
export function catalogueAt(address: URL): Promise<Record<string, string>> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { catalogue?: Record<string, string> } = h('script', { src: address.href });
    script.onload = script.onerror = (): void =>
      script.catalogue ? resolve(script.catalogue) : reject(new Error(`${address.pathname} could not be loaded`));
    document.head.append(script);
  });
}

export async function workerScript(): Promise<URL | Blob> {
  return new Blob([inline.worker], { type: 'text/javascript' });
}

export function scriptAddress(): string {
  return location.href;
}

export function homePage(): string | undefined {
  return new URL('.', location.href).href;
}
