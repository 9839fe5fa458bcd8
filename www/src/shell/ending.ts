/** The card shown when a game is won or over. It never blocks the table. */

import type { Frame } from '#game';
import { button, type Child, h, icon, setChildren } from '../dom.ts';
import type { Game } from '../game.ts';
import { happened } from '../notices.ts';
import type { TextKey } from '../text.ts';
import { clockText } from '../words.ts';
import { ICONS } from './icons.ts';

export class Ending {
  readonly element = h('section', { class: 'ending', part: 'ending', 'aria-labelledby': 'ending', hidden: true });
  #game: Game;
  #drawn = -1;
  #hopeless = -1;
  /** How far the news of a hopeless game has got. Playing on in one is no reason to tell it again. */
  #news: 'untold' | 'told' | 'closed' = 'untold';

  constructor(game: Game) {
    this.#game = game;
    game.shell.board.append(this.element);
  }

  forget(): void {
    this.#drawn = -1;
  }

  /** Moves remain, but the solver has proven that none of them wins. */
  declareHopeless(): void {
    const { frame, shell, words } = this.#game;
    if (this.#news === 'closed') return;
    this.#hopeless = frame.progress.revision;
    this.forget();
    this.draw(frame);
    if (this.#news === 'told') return;
    this.#news = 'told';
    shell.toast.speak(words.say('stuck.hopeless'));
    this.#game.emit('spider-stuck', { reason: 'no-way-to-win' });
  }

  draw(frame: Frame): void {
    const { state, progress } = frame;
    if (this.#drawn === progress.revision) return;
    if (this.#drawn >= 0 && !happened(frame, 'played')) this.#news = 'untold';
    this.#drawn = progress.revision;
    const isOver = state.status !== 'playing' || this.#hopeless === progress.revision;
    this.#hide();
    if (!isOver || progress.reviewing) return;
    const close = { class: 'close', 'aria-label': this.#game.words.say('close') };
    const content = state.status === 'won' ? this.#won(frame) : this.#stuck(frame);
    setChildren(
      this.element,
      ...content,
      button(close, (): void => this.#close(), icon(ICONS.close)),
    );
    this.element.dataset.ending = state.status === 'won' ? 'won' : 'stuck';
    this.element.hidden = false;
  }

  #close(): void {
    this.#news = 'closed';
    this.#hide();
  }

  #hide(): void {
    if (this.element.hidden) return;
    this.#game.shell.rescueFocus(this.element);
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  #won({ state, progress }: Frame): Child[] {
    const { say } = this.#game.words;
    const figure = (label: TextKey, value: string | number): HTMLElement =>
      h('div', '', h('dt', '', say(label)), h('dd', '', String(value)));
    const help = [say('won.undos', { count: progress.undos }), say('won.hints', { count: progress.hints })];
    if (progress.assisted) help.push(say('assisted'));
    return [
      h('h2', { id: 'ending' }, say('won.title')),
      h(
        'dl',
        'figures',
        figure('score', state.score),
        figure('moves', state.moves),
        figure('time', clockText(progress.millis / 1000)),
      ),
      h('p', 'quiet', help.join(' · ')),
      h(
        'div',
        'choices',
        this.#choice('new', 'new', true),
        this.#choice('review', 'review'),
        this.#choice('share', 'seed'),
      ),
    ];
  }

  #stuck({ state, progress }: Frame): Child[] {
    const { say } = this.#game.words;
    const why = progress.tooFewCards
      ? 'why.tooFewCards'
      : state.status === 'stuck'
        ? 'stuck.noMoves'
        : 'stuck.hopeless';
    const back = state.canUndo && [
      this.#choice('undo', 'undo', true),
      this.#choice('rescue', 'check'),
      this.#choice('review', 'review'),
    ];
    return [
      h('h2', { id: 'ending' }, say('stuck.title')),
      h('p', '', say(why)),
      h('div', 'choices', ...(back || []), this.#choice('restart', 'restart'), this.#choice('new', 'new')),
    ];
  }

  #choice(command: TextKey, control: string, isMain: boolean = false): Child {
    const game = this.#game;
    const attributes = { class: isMain ? 'pill main' : 'pill', 'data-do': command };
    return game.has(control) && button(attributes, (): void => game.run(command), game.words.say(command));
  }
}
