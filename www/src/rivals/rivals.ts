/** Has the computer play each deal that ends, and keeps the table and the element's `state` told of it and of a friend. */

import type { Duel, Records, Side } from '#records';
import { setAttribute } from '../dom.ts';
import { listText } from '../language/lists.ts';
import type { Words } from '../language/words.ts';
import {
  type Context,
  type Frame,
  happened,
  type PageIntent,
  type Preferences,
  showsOwnGame,
  tell,
  type View,
} from '../view.ts';

/** A game that was left is compared only once the next has been dealt in peace. */
const LATER_MILLIS = 2500;

export function hasEnded({ progress }: Frame): boolean {
  return progress.isOver || (progress.status === 'won' && progress.credit !== 'borrowed');
}

export function marksOf({ say }: Words, { undos, hints, restarted, assisted }: Side): string[] {
  const marks = [
    undos > 0 && say('won.undos', { count: undos }),
    hints > 0 && say('won.hints', { count: hints }),
    restarted && say('challenge.restarted'),
    assisted && say('assisted'),
  ];
  return marks.filter((mark) => mark !== false);
}

export class Rivals implements View {
  #context: Context;
  #records: Records;
  #frame: Frame | undefined;
  #keepsScore = false;
  /** What was last looked up. */
  #known = '';
  #isAsking = false;
  #timer = 0;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
    context.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  applyPreferences({ controls }: Preferences): void {
    this.#keepsScore = controls.includes('stats');
    this.#known = '';
  }

  draw(frame: Frame): void {
    if (!showsOwnGame(frame)) return;
    this.#frame = frame;
    const { key, isBegun } = frame.progress;
    const known = [key, hasEnded(frame), isBegun].join();
    if (known === this.#known) return;
    const isArrival = this.#known === '' || happened(frame, 'started');
    this.#known = known;
    this.#lookUp(frame, isArrival);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), hasEnded(frame) ? 0 : LATER_MILLIS);
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'rivalKnown' && this.#frame) this.#lookUp(this.#frame, !this.#context.rivals.challenge);
  }

  #lookUp(frame: Frame, mayTell: boolean): void {
    const { rivals, stage, words } = this.#context;
    const { key } = frame.progress;
    const [computer, duel] = [hasEnded(frame) && this.#records.computersGame(key), this.#records.duel(key)];
    const target = duel?.friend.isWon ? duel.friend : undefined;
    rivals.computer = computer ? { status: computer.status, moves: computer.moves, score: computer.score } : null;
    rivals.challenge = target ? { moves: target.moves, score: target.score, time: target.seconds } : null;
    const title = stage.board.querySelector('.title');
    if (title) setAttribute(title, 'data-target', target && words.say('challenge.target', { count: target.moves }));
    if (duel && target && mayTell && !hasEnded(frame)) this.#tellTarget(duel);
  }

  #tellTarget({ friend }: Duel): void {
    const { words, dispatch } = this.#context;
    const marks = marksOf(words, friend);
    const values = { count: friend.moves, marks: listText(words, marks, 'narrow') };
    dispatch(
      tell(words.say(marks.length > 0 ? 'challenge.marked' : 'challenge.unaided', values), { waitsForMove: true }),
    );
  }

  #ask(): void {
    const { dispatch } = this.#context;
    const frame = this.#frame;
    if (!frame || this.#isAsking || !(hasEnded(frame) || this.#keepsScore)) return;
    const ask = this.#records.computerAsk(hasEnded(frame) ? frame.progress.key : undefined);
    if (!ask) return;
    this.#isAsking = true;
    const onAnswer = (answer: Uint8Array | undefined): void => {
      this.#isAsking = false;
      if (answer) {
        this.#records.learnComputer(ask.code, answer);
        this.#ask();
        dispatch('sync');
        dispatch({ page: { kind: 'changed' } });
      }
      dispatch({ page: { kind: 'rivalKnown' } });
    };
    dispatch({ page: { kind: 'ask', ask, onAnswer } });
  }
}
