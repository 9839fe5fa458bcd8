/** Explains a column whose runs have folded up, and one that has been spread out. */

import { SUIT_COUNTS } from '#catalogue';
import type { Records } from '#records';
import type { Context, Frame, Message, PageIntent, View } from '../view.ts';

/** After so many games of a kind, the player has seen runs fold. */
const GAMES_TO_LEARN = 5;

export class LongColumns implements View {
  #context: Context;
  #records: Records;
  #hasSeenFolding = false;
  #spread = 0;
  /** The latest message, if it is this view's own. */
  #caption: Message | undefined;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'tell' && intent.message !== this.#caption) this.#caption = undefined;
  }

  /** Once the other views have had their say, since this never takes the place of a message. */
  afterDraw(frame: Frame): void {
    const { words, stage, dispatch } = this.#context;
    const { opened } = frame.table;
    const hasChanged = opened !== this.#spread;
    this.#spread = opened;
    if (hasChanged && this.#caption) dispatch({ page: { kind: 'tell', message: undefined } });
    if (!stage.messages.hidden || frame.mode.kind !== 'playing') return;
    // A screen reader reads the cards themselves, however they lie.
    const say = (text: string): void => {
      this.#caption = { text, spoken: '', isAside: true, waitsForMove: true };
      dispatch({ page: { kind: 'tell', message: this.#caption } });
    };
    if (hasChanged && opened) say(words.say('tip.spread', { column: opened }));
    else if (!opened && this.#isFoldingNews(frame)) say(words.say('tip.folded'));
  }

  #isFoldingNews({ cards, progress, settings }: Frame): boolean {
    if (this.#hasSeenFolding || settings.invitations === 'off' || !cards.some(({ rank }) => rank === 0)) return false;
    this.#hasSeenFolding = true;
    const played = SUIT_COUNTS.reduce((sum, suits) => sum + this.#records.stats(progress.game, suits).played, 0);
    return played <= GAMES_TO_LEARN;
  }
}
