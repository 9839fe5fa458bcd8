/** Puts the frame's questions to the solver, hands the answers to Rust, and words what Rust makes of them. */

import type { Ask, Intent } from '#game';
import type { Answer, Described } from '#solver';
import type { Frame, LaterContext, Look, PageIntent, View } from '../view.ts';
import { Assessor, noteReview } from './assessor.ts';
import { SolverClient } from './client.ts';
import { PlanTeller } from './hints.ts';
import { tellFinding, tellWaiting } from './peeks.ts';
import { Pointers } from './pointers.ts';
import { Practice } from './practice.ts';
import { ReviewBar } from './review.ts';

function lineText(moves: Described[]): string {
  return moves.map(({ text }) => text).join(' ');
}

function intentOf(id: number, answer: Answer, isFinal: boolean): Intent {
  switch (answer.kind) {
    case 'hints':
      return { kind: 'hints', id, plans: answer.hints.map(({ moves }) => lineText(moves)) };
    case 'chart': {
      const { winnableTo, lostFrom, played, winning } = answer.chart;
      const better = isFinal && played && winning ? winning.text : null;
      return { kind: 'chart', id, winnable: winnableTo, lost: lostFrom, better };
    }
    case 'report': {
      const { lessons = [] } = answer.report.judgement ?? {};
      return {
        kind: 'lessons',
        id,
        places: lessons.map(({ step }) => step),
        lines: lessons.map(({ better }) => lineText(better)),
      };
    }
    case 'chance': {
      const { chance } = answer;
      // Only a certainty is all or nothing.
      const percent = chance > 0 && chance < 1 ? Math.min(Math.max(chance * 100, 1), 99) : chance * 100;
      return { kind: 'chance', id, percent: Math.round(percent) };
    }
    default:
      return { ...answer, id };
  }
}

export class Analysis implements View {
  #context: LaterContext;
  #client: SolverClient;
  #review: ReviewBar;
  #plans: PlanTeller;
  #pointers: Pointers;
  #assessor: Assessor;
  #practice: Practice;
  /** Those that have been put to the solver, for as long as the frame lists them. */
  #asked = new Map<number, { ask: Ask; wanted: AbortController; hasFailed?: boolean }>();
  /** The key of the saved game under review. */
  #reviewed: string | null = null;

  constructor(context: LaterContext) {
    this.#context = context;
    this.#client = new SolverClient(context.signal);
    this.#review = new ReviewBar(context);
    this.#plans = new PlanTeller(context);
    this.#pointers = new Pointers(context);
    this.#assessor = new Assessor(context, this.#client);
    this.#practice = new Practice(context, this.#client);
    context.signal.addEventListener('abort', () => this.#keepOnly([]));
  }

  draw(frame: Frame, look: Look): void {
    // The meter is a kind of hint.
    const asks = frame.asks.filter(({ question }) => question !== 'chance' || look.controls.includes('hint'));
    this.#reviewed = frame.mode.kind === 'reviewing' ? frame.mode.key : null;
    this.#review.draw(frame, look);
    this.#keepOnly(asks);
    for (const ask of asks) if (!this.#asked.has(ask.id)) void this.#put(ask);
    this.#plans.draw(frame, look);
    this.#pointers.draw(frame, this.#review.faultyLine(frame));
    this.#practice.draw(frame);
    if (look.controls.includes('stats')) this.#assessor.draw(frame);
    for (const notice of frame.notices) tellFinding(this.#context, look, notice, frame);
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'practise') this.#practice.begin(intent);
    if (intent.kind === 'endPractice') this.#practice.end();
    if (intent.kind !== 'retry') return;
    for (const { ask, hasFailed } of this.#asked.values()) if (hasFailed) void this.#put(ask);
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
      const isReview = ask.question === 'review' || ask.question === 'coach';
      if (!answer || asked.wanted.signal.aborted || !(isFinal || isReview)) return;
      if (isReview) this.#review.learn(answer, isFinal);
      if (isFinal && (isReview || ask.question === 'hints')) this.#plans.learn(answer);
      if (isFinal && this.#reviewed) noteReview(this.#context, this.#reviewed, ask.code, answer);
      dispatch(intentOf(ask.id, answer, isFinal));
    };
    this.#asked.set(ask.id, asked);
    tellWaiting(this.#context, ask.question);
    if (ask.question === 'hints') this.#plans.expect(asked.wanted.signal);
    try {
      const manner = { onProgress: (sofar: Answer) => learn(sofar, false), isBackground: ask.question === 'newDeal' };
      learn(await this.#client.ask(ask, asked.wanted.signal, manner), true);
    } catch (cause) {
      asked.hasFailed = true;
      if (ask.question === 'hints') this.#plans.stopExpecting();
      // Without a spare deal the built-in pool serves, so that failure is not worth a message. Nor is the
      // meter's, which would come with every move.
      if (ask.question === 'newDeal' || ask.question === 'chance' || asked.wanted.signal.aborted) return;
      dispatch({ page: { kind: 'failed', cause, retry: { page: { kind: 'retry' } } } });
    }
  }
}
