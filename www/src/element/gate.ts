/** Lets the host page hold back a game that the player asks for, as for an ad break. */

import type { StartReason } from '../api.d.ts';
import type { Action, FirstContext } from '../view.ts';
import type { Emit } from './events.ts';

type Dispatch = FirstContext['dispatch'];

function reasonOf(action: Action): StartReason | undefined {
  if (typeof action === 'string') return action === 'new' || action === 'restart' ? action : undefined;
  return 'kind' in action && (action.kind === 'newGame' || action.kind === 'resume') ? 'game' : undefined;
}

export class Gate {
  #dispatch: Dispatch;
  #emit: Emit;
  /** During a break, what is to be done at its end. The player's request comes first. */
  #held: Action[] | undefined;

  constructor(dispatch: Dispatch, emit: Emit) {
    [this.#dispatch, this.#emit] = [dispatch, emit];
  }

  readonly dispatch: Dispatch = (action) => {
    const reason = reasonOf(action);
    if (!reason) return this.#dispatch(action);
    if (this.#held) return undefined;
    const [held, waits]: [Action[], unknown[]] = [[action], []];
    let isLate = false;
    const waitUntil = (promise: PromiseLike<unknown>): void => {
      if (isLate) throw new Error('waitUntil must be called in the listener, before any await');
      waits.push(promise);
    };
    const cover = (isOn: boolean): unknown => this.#dispatch({ page: { kind: 'cover', by: 'break', isOn } });
    const release = (): ReturnType<Dispatch> => {
      this.#held = undefined;
      return held.map(this.#dispatch)[0];
    };
    this.#held = held;
    this.#dispatch({ page: { kind: 'leaving' } });
    this.#emit('spider-before-start', { reason, waitUntil });
    isLate = true;
    if (waits.length === 0) return release();
    cover(true);
    void Promise.allSettled(waits).then(() => {
      cover(false);
      release();
    });
    return undefined;
  };

  /** The owner has chosen what is to be on the table, so the player's request lapses. */
  overrule(): void {
    if (this.#held) this.#held[0] = 'sync';
  }

  /** Does these now, or after the break, so that nothing opens beneath an ad. */
  afterBreak(actions: Action[]): void {
    if (this.#held) this.#held.push(...actions);
    else actions.forEach(this.#dispatch);
  }
}
