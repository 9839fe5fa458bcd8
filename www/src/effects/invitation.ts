/** When no move gains anything and the player hesitates, the stock invites a deal. */

import type { Nudge } from '#game';
import type { Records } from '#records';
import { type Context, type Frame, tell, type View } from '../view.ts';

const HESITATION_MILLIS = 4000;

export class Invitation implements View {
  #context: Context;
  #records: Records;
  /** The position that the stock is inviting from, or soon will. */
  #revision: number | undefined;
  #timer = 0;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
    context.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  draw({ progress }: Frame): void {
    const revision = progress.nudge ? progress.revision : undefined;
    if (revision === this.#revision) return;
    this.#revision = revision;
    clearTimeout(this.#timer);
    this.#context.stage.stock.removeAttribute('data-inviting');
    if (progress.nudge) this.#wait(progress.nudge);
  }

  #wait(nudge: Nudge): void {
    this.#timer = setTimeout(
      () => (this.#context.stage.board.inert ? this.#wait(nudge) : this.#invite(nudge)),
      HESITATION_MILLIS,
    );
  }

  /** A player who has been through a game needs no words for it. */
  #invite(nudge: Nudge): void {
    const { stage, words, dispatch } = this.#context;
    stage.stock.toggleAttribute('data-inviting', nudge === 'deal');
    const text = words.say(nudge === 'deal' ? 'tip.stock' : 'why.emptyColumn');
    if (!this.#records.hasResults()) dispatch(tell(text, { isAside: true, waitsForMove: true }));
  }
}
