/** The game's wasm module: intents in, whole frames out. */

import bind from '#bind-game';
import { DEFAULTS } from '#catalogue';

import type { DealText, FrameChanges, Intent, Sprite } from '#game';
import type { Frame } from '../view.ts';
import { gameModule } from './downloads.ts';
import type { Saves } from './storage.ts';

type Bindings = ReturnType<typeof bind>;

function patched(sprites: Sprite[], changes: Sprite[], count: number): Sprite[] {
  const all = sprites.slice(0, count);
  for (const sprite of changes) all[sprite.id] = sprite;
  return all;
}

function completed(changes: FrameChanges, before: Frame | undefined): Frame {
  const table = changes.table ?? before?.table;
  if (!table) throw new Error('the first frame has no table');
  return {
    ...changes,
    table,
    at: performance.now(),
    asks: changes.asks ?? before?.asks ?? [],
    settings: changes.settings ?? before?.settings ?? DEFAULTS,
    slots: patched(before?.slots ?? [], changes.slots, table.columns),
    cards: patched(before?.cards ?? [], changes.cards, table.foundations.length * 13),
  };
}

/** An instance of the module that has not yet opened a game. */
export interface Unopened {
  /** Whether the records module must first migrate older saves. */
  needsMigration(): boolean;
  /** `first` are the intents that come before the first frame. */
  open(deal: DealText, first: Intent[]): Engine;
}

/** Refusals come back in the frame, so any exception is a crash, after which the instance must not be used. */
export class Engine {
  frame: Frame;
  #bindings: Bindings;

  static async load(saves: Saves): Promise<Unopened> {
    const wasm = bind();
    await wasm.default({ module_or_path: await gameModule.get() });
    return {
      needsMigration: () => wasm.needsMigration(saves),
      open(deal: DealText, first: Intent[]): Engine {
        wasm.open(saves, deal);
        for (const intent of first) wasm.dispatch(intent);
        return new Engine(wasm);
      },
    };
  }

  private constructor(bindings: Bindings) {
    this.#bindings = bindings;
    this.frame = completed(bindings.nextFrame(), undefined);
  }

  dispatch(intent: Intent): Frame | undefined {
    if (!this.#bindings.dispatch(intent)) return undefined;
    this.frame = completed(this.#bindings.nextFrame(), this.frame);
    return this.frame;
  }
}
