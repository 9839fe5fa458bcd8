/** Puts the frame's questions to the solver, hands the answers to Rust, and words what Rust makes of them. */

import type { Ask, Intent } from '#game';
import type { Advice, Answer } from '#solver';
import type { Context, Frame, Look, PageIntent, View } from '../view.ts';
import { SolverClient } from './client.ts';
import { tellHint } from './hints.ts';
import { tellFinding, tellWaiting } from './peeks.ts';
import { ReviewBar } from './review.ts';

function intentOf(id: number, answer: Answer): Intent {
  switch (answer.kind) {
    case 'hints':
      return { kind: 'hints', id, moves: answer.hints.map(({ play }) => play.text).join(' ') };
    case 'chart': {
      const { winnableTo, lostFrom, played, winning } = answer.chart;
      return {
        kind: 'chart',
        id,
        winnable: winnableTo,
        lost: lostFrom,
        better: played && winning ? winning.text : null,
      };
    }
    default:
      return { ...answer, id };
  }
}

export class Analysis implements View {
  #context: Context;
  #client: SolverClient;
  #review: ReviewBar;
  /** Those that have been put to the solver, for as long as the frame lists them. */
  #asked = new Map<number, { ask: Ask; wanted: AbortController; hasFailed?: boolean }>();
  #advice: Advice[] = [];

  constructor(context: Context) {
    this.#context = context;
    this.#client = new SolverClient(context.signal);
    this.#review = new ReviewBar(context);
    context.signal.addEventListener('abort', () => this.#keepOnly([]));
  }

  draw(frame: Frame, look: Look): void {
    this.#review.draw(frame, look);
    this.#keepOnly(frame.asks);
    for (const ask of frame.asks) if (!this.#asked.has(ask.id)) void this.#put(ask);
    for (const notice of frame.notices) {
      tellHint(this.#context, look, notice, this.#advice);
      tellFinding(this.#context, look, notice, frame);
    }
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'retry') for (const { ask, hasFailed } of this.#asked.values()) if (hasFailed) void this.#put(ask);
  }

  #keepOnly(asks: Ask[]): void {
    for (const [id, { ask, wanted }] of this.#asked) {
      // A new engine, after a crash, counts from the start again.
      if (asks.some((open) => open.id === id && open.code === ask.code)) continue;
      wanted.abort();
      this.#asked.delete(id);
    }
  }

  async #put(ask: Ask): Promise<void> {
    const { dispatch } = this.#context;
    const asked = { ask, wanted: new AbortController(), hasFailed: false };
    const learn = (answer: Answer | undefined, isFinal: boolean): void => {
      const isReview = ask.question === 'review';
      if (!answer || asked.wanted.signal.aborted || !(isFinal || isReview)) return;
      if (answer.kind === 'hints') this.#advice = answer.hints;
      if (answer.kind === 'chart' && isReview) this.#review.learn(answer.chart, isFinal);
      dispatch(intentOf(ask.id, answer));
    };
    this.#asked.set(ask.id, asked);
    tellWaiting(this.#context, ask.question);
    try {
      learn(await this.#client.ask(ask, asked.wanted.signal, (sofar) => learn(sofar, false)), true);
    } catch (cause) {
      asked.hasFailed = true;
      // Without a spare deal the built-in pool serves, so that failure is not worth a message.
      if (ask.question === 'newDeal' || asked.wanted.signal.aborted) return;
      dispatch({ page: { kind: 'failed', cause, retry: { page: { kind: 'retry' } } } });
    }
  }
}
