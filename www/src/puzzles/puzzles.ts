/** Fetches the list of puzzles when one is first asked for, and puts that one on the table. */

import { catalogueAt } from '#files';
import address from '#puzzles';
import type { Records } from '#records';
import { clearAddress, gameInAddress } from '../element/address.ts';
import { Lazy } from '../lazy.ts';
import { refuseLink } from '../rivals/bad-link.ts';
import { type Context, type Frame, happened, type PageIntent, type Preferences, type View } from '../view.ts';

type Request = PageIntent & { kind: 'puzzles' };

const file = new Lazy(() => catalogueAt(address));

export class Puzzles implements View {
  #context: Context;
  #readsUrl = false;
  /** One that is still loading gives way to whatever the player does next. */
  #wanted: Request | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame, { readsUrl }: Preferences): void {
    this.#readsUrl = readsUrl;
    if (happened(frame, 'started', 'played')) this.#wanted = undefined;
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'puzzles') return;
    const { records, dispatch } = this.#context;
    this.#wanted = intent;
    Promise.all([records.get(), file.get()]).then(
      ([loaded, { list = '' }]) => this.#wanted === intent && this.#set(loaded, list, intent),
      (cause) => dispatch({ page: { kind: 'failed', cause, retry: { page: intent } } }),
    );
  }

  #set(records: Records, list: string, { number, level }: Request): void {
    const { words, dispatch, puzzles } = this.#context;
    const puzzle = records.puzzle(list, number ?? records.nextPuzzle(list, level, puzzles.latest?.number) ?? 0);
    if (!puzzle) {
      refuseLink(this.#context, words.say('link.noSuchPuzzle', { number: number ?? 0 }));
      return;
    }
    // A reload must not bring back the puzzle that a link named before this one.
    if (this.#readsUrl && Number(gameInAddress()?.[2]) !== puzzle.number) clearAddress('game');
    Object.assign(puzzles, { list, latest: puzzle, level });
    dispatch({ kind: 'exercise', tasks: [puzzle.task] });
  }
}
