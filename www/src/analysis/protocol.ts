/** Messages between the page and the solver. */

import type { Answer, Question } from '#solver';

export type Request =
  | { kind: 'start'; wasm: ArrayBuffer }
  | { kind: 'weights'; suits: number; file: ArrayBuffer }
  | {
      kind: 'ask';
      id: number;
      question: Question;
      code: string;
      entropy: number;
      difficulty: string | null;
      isBackground: boolean;
    }
  | { kind: 'cancel'; id: number };

export type Reply =
  | { kind: 'started' }
  | { kind: 'answer'; id: number; answer: Answer; isFinal: boolean }
  | { kind: 'crashed'; cause: string };
