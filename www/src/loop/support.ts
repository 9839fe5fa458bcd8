/** Tells a browser that cannot run the game from a download that failed. */

import type { Failure } from '../shell/cover.ts';

/** The smallest module there is. */
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

export function hasLayout(): boolean {
  return CSS.supports('container-type', 'size');
}

export function causeOf(error: unknown): Failure['why'] {
  try {
    new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE));
  } catch {
    return 'error.wasm';
  }
  return error instanceof WebAssembly.CompileError || !hasLayout() ? 'error.browser' : 'error.load';
}
