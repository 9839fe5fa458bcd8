/** Runs the element's methods in the order that they were called, though some must wait for a download. */
import type { Records } from '#records';
import type { Game } from '../loop/game.ts';
import type { Last } from '../loop/later.ts';
import type { Later } from '../loop/load-later.ts';
import type { Action, Frame } from '../view.ts';
import type { Lifecycle } from './lifecycle.ts';

/** What a call can count on once its turn has come. */
export interface Loaded {
  game: Game;
  later: Later;
  last: Last;
  records: Records;
}

function loadedOf(game: Game | undefined): Loaded | undefined {
  const later = game?.later.value;
  const [last, records] = [later?.last.value, later?.context.records.value];
  return game && later && last && records && { game, later, last, records };
}

export class Calls {
  #lifecycle: Lifecycle;
  /** The last of the calls that are waiting. */
  #queue: Promise<unknown> | undefined;

  constructor(lifecycle: Lifecycle) {
    this.#lifecycle = lifecycle;
  }

  /**
   * Runs at once if all that it needs is there, so that `state` is current on return. A function gets every download. A
   * call that chooses the game wins over the one that the player has asked for before a break.
   */
  async dispatch(action: Action | ((loaded: Loaded) => Action), choosesGame?: boolean): Promise<Frame> {
    const lifecycle = this.#lifecycle;
    lifecycle.applyChanges();
    const needsAll = typeof action === 'function';
    if (this.#queue || !lifecycle.game?.loop.isRunning || (needsAll && !loadedOf(lifecycle.game))) {
      await this.#inTurn(() => (needsAll ? this.loaded() : lifecycle.running()));
    }
    const [loop, loaded] = [lifecycle.game?.loop, loadedOf(lifecycle.game)];
    const frame = needsAll ? loaded && loop?.dispatch(action(loaded)) : loop?.dispatch(action);
    if (!frame) throw new Error(lifecycle.words.say('error.crash'));
    if (frame.refusal) throw new Error(frame.refusal.message);
    if (choosesGame) lifecycle.game?.gate.overrule();
    return frame;
  }

  /** The running game with its later views. */
  async withLater(): Promise<Pick<Loaded, 'game' | 'later'>> {
    const game = await this.#lifecycle.running();
    return { game, later: await game.later.get() };
  }

  /** The same with the last script and the records module too. */
  async loaded(): Promise<Loaded> {
    const { game, later } = await this.withLater();
    return { game, later, records: await later.context.records.get(), last: await later.last.get() };
  }

  async #inTurn(wait: () => Promise<unknown>): Promise<void> {
    const turn = this.#queue?.then(wait, wait) ?? wait();
    this.#queue = turn;
    try {
      await turn;
    } finally {
      if (this.#queue === turn) this.#queue = undefined;
    }
  }
}
