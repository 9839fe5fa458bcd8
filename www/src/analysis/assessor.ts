/** Has the coach go through each game once it is over or left, for the accuracy in Statistics. */

import type { Answer } from '#solver';
import { type Frame, happened, type LaterContext } from '../view.ts';
import type { SolverClient } from './client.ts';

export function noteReview(
  { records, dispatch }: LaterContext,
  key: string,
  code: string,
  answer: Answer | undefined,
): void {
  const judgement = answer?.kind === 'report' && answer.report.judgement;
  if (!judgement) return;
  const { accuracy, lessons } = judgement;
  const [steps, costs] = [
    Uint32Array.from(lessons, ({ step }) => step),
    Float32Array.from(lessons, ({ cost }) => cost),
  ];
  if (records.noteReview(key, code, accuracy, steps, costs)) dispatch({ page: { kind: 'changed' } });
}

export class Assessor {
  #context: LaterContext;
  #client: SolverClient;
  #isBusy = false;

  constructor(context: LaterContext, client: SolverClient) {
    [this.#context, this.#client] = [context, client];
  }

  draw(frame: Frame): void {
    if (this.#isBusy || frame.mode.kind === 'reviewing' || !happened(frame, 'started', 'won', 'lost')) return;
    this.#isBusy = true;
    // Not in the task that deals the cards.
    setTimeout(() => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    const { records, signal } = this.#context;
    try {
      for (let game = records.unreviewed(), last = ''; game && game.code !== last; game = records.unreviewed()) {
        const { key, code, suits } = game;
        const ask = { question: 'coach', code, weights: suits, difficulty: null } as const;
        const answer = await this.#client.ask(ask, signal, { isBackground: true });
        if (signal.aborted) return;
        noteReview(this.#context, key, code, answer);
        last = code;
      }
    } catch {
      // Nobody is waiting, and the next new deal tries again.
    }
    this.#isBusy = false;
  }
}
