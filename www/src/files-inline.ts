/**
 * Stands in for files.ts in a sandboxed frame. Its origin is "null", so without CORS headers it can fetch nothing and
 * import nothing; here every file but the pictures is part of one classic script.
 */

import * as inline from '#inline';
import * as extras from './extras/index.ts';
import type { ExtrasModule } from './files.ts';

export function gameModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(inline.game);
}

export async function solverBytes(): Promise<ArrayBuffer> {
  return inline.solver.slice().buffer;
}

export async function extrasModule(): Promise<ExtrasModule> {
  return extras;
}

export async function workerScript(): Promise<URL | Blob> {
  return new Blob([inline.worker], { type: 'text/javascript' });
}

export function courtUrl(name: string): string | undefined {
  return inline.courts[name];
}

export function homePage(): string | undefined {
  return new URL('.', location.href).href;
}
