/** Starts the engine, and starts another from the save if that one crashes. */
import type { DealText, Intent } from '#game';
import type { Attributes } from '../element/config.ts';
import { Engine } from '../engine/engine.ts';
import type { Saves } from '../engine/storage.ts';
import type { Lazy } from '../lazy.ts';
import type { Cover } from '../shell/cover.ts';
import { type FirstContext, type PageIntent, tell, type View } from '../view.ts';
import type { Language } from './language.ts';
import type { Later } from './load-later.ts';
import type { Loop } from './loop.ts';
import { causeOf, hasLayout } from './support.ts';
import type { Surroundings } from './surroundings.ts';

export interface Opening {
  deal: DealText;
  /** What was played while nothing could be saved, and whether its game is to stay on the table. */
  carried?: { from: Saves; keepsGame: boolean };
}

interface Parts {
  context: FirstContext;
  loop: Loop;
  saves: Saves;
  cover: Cover;
  language: Language;
  surroundings: Surroundings;
  later: Lazy<Later>;
}

export class Starter implements View {
  #parts: Parts;
  #attributes: () => Attributes;

  constructor(parts: Parts, attributes: () => Attributes) {
    [this.#parts, this.#attributes] = [parts, attributes];
  }

  /** A failure is shown in place of the table, with Retry if that could help. */
  start(opening: Opening, onStarted: () => void): void {
    const { context, loop, cover } = this.#parts;
    cover.showFailure(undefined);
    const begin = (engine: Engine): void => {
      if (context.signal.aborted) return;
      loop.attach(engine);
      onStarted();
    };
    this.#open(opening).then(begin, (error) => {
      if (context.signal.aborted) return;
      const why = causeOf(error);
      cover.showFailure({ why, retry: why === 'error.load' ? () => this.start(opening, onStarted) : undefined });
      const kind = why === 'error.load' ? 'download' : 'browser';
      context.dispatch({ page: { kind: 'error', detail: { kind, message: String(error) } } });
    });
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'crashed') return;
    const { words, dispatch } = this.#parts.context;
    this.start({ deal: { ...this.#attributes().deal, seed: undefined, daily: undefined } }, () => {
      dispatch(tell(words.say('error.crash'), { isLasting: true }));
      dispatch({ page: { kind: 'error', detail: { kind: 'crash', message: String(intent.cause) } } });
    });
  }

  async #open({ deal, carried }: Opening): Promise<Engine> {
    const { context, saves, language, surroundings, later } = this.#parts;
    if (!hasLayout()) throw new Error('this browser has no container queries');
    const [module] = await Promise.all([Engine.load(saves), language.settled]);
    const records = carried || module.needsMigration() ? await (await later.get()).recordsAtOnce.get() : undefined;
    context.signal.throwIfAborted();

    const [problem, key] = [records?.migrate().problem, carried && records?.carryOver(carried.from)];
    const { games, controls } = this.#attributes();
    const first: Intent[] = [
      ...(problem ? [{ kind: 'stored', problem } as const] : []),
      ...(key && carried?.keepsGame ? [{ kind: 'resume', key } as const] : []),
      { kind: 'keepTo', games, deal },
      { kind: 'controls', shown: controls },
      ...surroundings.intents(),
    ];
    return module.open(deal, first);
  }
}
