/** Short messages over the foot of the table, and words for screen readers alone. */

import { button, h, icon, setChildren } from '../dom.ts';
import type { Game } from '../game.ts';
import { ICONS } from './icons.ts';

export interface Action {
  label: string;
  run: () => void;
}

interface ToastOptions {
  actions?: Action[];
  /** It outlives the next move, and stays until it is closed or replaced. */
  isLasting?: boolean;
}

const SHOWN_MILLIS = 6000;

export class Toast {
  readonly element = h('div', { class: 'toast', part: 'message', hidden: true });
  readonly spoken = h('div', { class: 'unseen', role: 'status' });
  #game: Game;
  #timer = 0;
  #isLasting = false;

  constructor(game: Game) {
    this.#game = game;
    game.signal.addEventListener('abort', (): void => clearTimeout(this.#timer));
  }

  get isShowing(): boolean {
    return !this.element.hidden;
  }

  show(text: string, { actions = [], isLasting = false }: ToastOptions = {}): void {
    this.hide();
    const choose = (action: Action): void => {
      this.hide();
      action.run();
    };
    const buttons = actions.map(
      (action: Action): HTMLElement => button('pill', (): void => choose(action), action.label),
    );
    const waits = isLasting || actions.length > 0;
    const close = { class: 'close', 'aria-label': this.#game.words.say('close') };
    setChildren(
      this.element,
      h('p', '', text),
      ...buttons,
      waits && button(close, (): void => this.hide(), icon(ICONS.close)),
    );
    this.element.hidden = false;
    this.#isLasting = isLasting;
    if (!waits) this.#timer = setTimeout((): void => this.#expire(), SHOWN_MILLIS);
    this.speak(text);
  }

  /** Says something more, without taking away what is showing or being read out. */
  add(text: string): void {
    const spoken = [...this.spoken.children];
    const showing = this.element.querySelector('p');
    if (showing) showing.prepend(`${text} `);
    else this.show(text);
    this.spoken.replaceChildren(...spoken, h('span', '', ` ${text}`));
  }

  /** The position has changed, so what was said about it no longer holds. */
  outdate(): void {
    if (!this.#isLasting) this.hide();
  }

  hide(): void {
    clearTimeout(this.#timer);
    if (this.element.hidden) return;
    this.#game.shell.rescueFocus(this.element);
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /** A new node each time, so that the same words are read again. */
  speak(text: string): void {
    this.spoken.replaceChildren(h('span', '', text));
  }

  #expire(): void {
    // Taking it away means layout, which a drag should not pay for.
    if (this.#game.cards.isDragging) this.#timer = setTimeout((): void => this.#expire(), 1000);
    else this.hide();
  }
}
