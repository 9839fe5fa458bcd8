/** One mistake close up: the moves that were played beside the better ones, each to be stepped through. */

import type { Progress } from '#game';
import type { Mistake, Report } from '#solver';
import { button, h, icon, setAttribute, setText } from '../dom.ts';
import { chanceText } from '../language/numbers.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Context } from '../view.ts';
import { blameInWords } from './coach-view.ts';
import { capitalised, ideaInWords, moveInWords } from './remarks.ts';
import type { ReviewParts } from './review-parts.ts';

const SIDES = ['played', 'better'] as const;
const MOVE_MILLIS = 900;

type Side = (typeof SIDES)[number];

export class Comparison {
  /** It takes the place of the graph. */
  readonly node: HTMLElement;
  #context: Context;
  #mistake: Mistake;
  #side: Side = 'better';
  /** How many of that side's moves are on the table. */
  #shown = 0;
  #timer = 0;
  #tabs: HTMLButtonElement[];
  #steps: HTMLButtonElement[];
  #place = h('span');
  #figures = h('small');

  constructor(context: Context, mistake: Mistake) {
    [this.#context, this.#mistake] = [context, mistake];
    const { words } = context;
    this.#tabs = SIDES.map((side, index) =>
      button(
        { 'data-side': side },
        () => this.#show(side, Number.POSITIVE_INFINITY),
        words.say(`arrow.${side}`),
        ' ',
        h('b', '', chanceText(words, mistake.endings[index]?.chance ?? 0)),
      ),
    );
    this.#steps = (['back', 'step'] as const).map((name) =>
      button(
        { class: 'close', 'data-do': name, 'aria-label': words.say(name) },
        () => this.#show(this.#side, this.#shown + (name === 'back' ? -1 : 1)),
        icon(MORE_ICONS[name]),
      ),
    );
    this.node = h(
      'div',
      'timeline comparison',
      h('div', 'stepper', this.#steps[0], h('div', 'sides', ...this.#tabs), this.#steps[1]),
      h('div', 'legend', h('span', '', this.#place, this.#figures)),
    );
  }

  /** Plays the better moves one by one, until the player takes over. */
  play(): void {
    this.#show('better', this.#shown + 1);
    if (this.#shown < this.#length()) this.#timer = setTimeout(() => this.play(), MOVE_MILLIS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Whether the table is still somewhere in these moves. */
  covers({ cursor }: Progress): boolean {
    return cursor >= this.#mistake.step && cursor <= this.#mistake.step + this.#mistake.played.length;
  }

  /** Puts the cards back where the mistake was about to be made. */
  rewind(): void {
    this.#show('played', 0);
  }

  draw(parts: ReviewParts, report: Report, { cursor, isPreviewing }: Progress): void {
    const [{ words }, mistake] = [this.#context, this.#mistake];
    if (!isPreviewing) {
      this.stop();
      this.#shown = Math.min(cursor - mistake.step, this.#length('played'));
      if (this.#shown > 0) this.#side = 'played';
    }
    const [side, shown, length] = [this.#side, this.#shown, this.#length()];
    const last = this.#moves()[shown - 1];
    const ending = mistake.endings[SIDES.indexOf(side)];
    for (const tab of this.#tabs) setAttribute(tab, 'aria-pressed', String(tab.dataset.side === side));
    for (const [index, step] of this.#steps.entries())
      setAttribute(step, 'aria-disabled', String(shown === index * length));
    const deals = (side === 'played' ? mistake.played : mistake.better.moves).length > length;
    const place = words.say(deals && shown === length ? 'compare.thenDeal' : 'compare.place', { shown, all: length });
    setText(this.#place, length === 0 ? words.say(`arrow.${side}Deal`) : place);
    setText(this.#figures, shown === length && ending ? words.say('compare.ending', { ...ending }) : '\u00a0');
    const idea = capitalised(words, ideaInWords(words, mistake.better));
    const text = side === 'better' ? words.say('puzzle.answer', { idea }) : blameInWords(words, mistake, report);
    parts.say(`${side} ${shown}`, [
      h('strong', '', text),
      last && h('span', 'offstage', ` ${moveInWords(words, last)}`),
    ]);
  }

  /** A deal would cover what is to be compared. */
  #moves(side: Side = this.#side): Mistake['played'] {
    return (side === 'played' ? this.#mistake.played : this.#mistake.better.moves).filter(({ card }) => card);
  }

  #length(side: Side = this.#side): number {
    return this.#moves(side).length;
  }

  #show(side: Side, wanted: number): void {
    const { dispatch } = this.#context;
    const [moves, { step }] = [Math.max(0, Math.min(wanted, this.#length(side))), this.#mistake];
    this.stop();
    const isAtStart = this.#side === 'better' || this.#shown === 0;
    if (side === 'better' && !isAtStart) dispatch({ kind: 'goTo', cursor: step });
    [this.#side, this.#shown] = [side, moves];
    dispatch(side === 'better' ? { kind: 'previewAt', moves } : { kind: 'goTo', cursor: step + moves });
  }
}
