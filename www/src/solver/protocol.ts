/** Messages between the page and the solver. An answer is bytes that only Rust reads. */
import type { Ask } from '#game';

export type Request =
  | { kind: 'start'; wasm: ArrayBuffer }
  | { kind: 'weights'; suits: number; file: ArrayBuffer }
  | { kind: 'ask'; id: number; ask: Ask }
  | { kind: 'cancel'; id: number };

export type Reply =
  | { kind: 'started' }
  | { kind: 'answer'; id: number; answer: Uint8Array; isFinal: boolean }
  /** `isUnsupported` says that the browser cannot compile the module. */
  | { kind: 'crashed'; cause: string; isUnsupported?: boolean };
