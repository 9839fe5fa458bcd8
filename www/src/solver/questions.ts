/** Puts the frame's questions to the solver, and hands each answer back to Rust unread. */
import type { Ask } from '#game';
import { type Context, type Frame, happened, type PageIntent, type View } from '../view.ts';
import { SolverClient } from './client.ts';

interface Asked {
  ask: Ask;
  wanted: AbortController;
  hasFailed: boolean;
}

export class Questions implements View {
  #context: Context;
  #client: SolverClient;
  /** Those that have been put to the solver, for as long as the frame lists them. */
  #asked = new Map<number, Asked>();

  constructor(context: Context) {
    this.#context = context;
    this.#client = new SolverClient(context.signal);
    context.signal.addEventListener('abort', () => this.#keepOnly([]));
  }

  draw(frame: Frame): void {
    this.#keepOnly(frame.asks);
    if (happened(frame, 'started')) this.#retry();
    for (const ask of frame.asks) if (!this.#asked.has(ask.id)) void this.#put(ask);
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'retry') this.#retry();
    if (intent.kind === 'ask')
      this.#client.ask(intent.ask, this.#context.signal, intent.onAnswer).catch(() => intent.onAnswer(undefined));
  }

  #retry(): void {
    for (const { ask, hasFailed } of this.#asked.values()) if (hasFailed) void this.#put(ask);
  }

  #keepOnly(asks: Ask[]): void {
    for (const [id, { ask, wanted }] of this.#asked) {
      // A new engine, after a crash, counts from the start again.
      if (asks.some((open) => open.id === id && open.entropy === ask.entropy)) continue;
      wanted.abort();
      this.#asked.delete(id);
    }
  }

  async #put(ask: Ask): Promise<void> {
    const { dispatch } = this.#context;
    const asked = { ask, wanted: new AbortController(), hasFailed: false };
    this.#asked.set(ask.id, asked);
    dispatch({ page: { kind: 'asking', question: ask.question, until: asked.wanted.signal } });
    try {
      await this.#client.ask(ask, asked.wanted.signal, (answer) => dispatch({ kind: 'answer', id: ask.id, answer }));
    } catch (cause) {
      asked.hasFailed = true;
      // A failure that nobody is waiting for is not worth a message.
      if (ask.isAwaited && !asked.wanted.signal.aborted)
        dispatch({ page: { kind: 'failed', cause, retry: { page: { kind: 'retry' } } } });
    }
  }
}
