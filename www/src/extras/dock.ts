/** A bar that takes the toolbar's place while a solution plays or a game is reviewed. */

import { button, type Child, h, icon, setAttribute } from '../dom.ts';
import type { Game } from '../game.ts';
import type { TextKey } from '../text.ts';
import { MORE_ICONS } from './icons.ts';

export class Dock {
  #game: Game;
  #bar: HTMLElement | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Gives the way to close it. */
  open(name: 'show' | 'review', first: HTMLElement, ...children: Child[]): () => void {
    const { shell, words, setup } = this.#game;
    const hadFocus = setup.shadow.activeElement !== null;
    const bar = h('section', { class: 'dock', part: 'toolbar', 'aria-label': words.say(name) }, ...children);
    this.#bar?.remove();
    this.#bar = bar;
    shell.stock.after(bar);
    setAttribute(shell.root, 'data-dock', name);
    if (hadFocus) first.focus({ preventScroll: true });
    return (): void => {
      if (this.#bar !== bar) return;
      shell.rescueFocus(bar);
      bar.remove();
      setAttribute(shell.root, 'data-dock', false);
    };
  }

  tool(name: keyof typeof MORE_ICONS & TextKey, run: () => void): HTMLButtonElement {
    const attributes = { class: 'tool', part: 'button', 'data-do': name };
    return button(attributes, run, icon(MORE_ICONS[name]), h('span', '', this.#game.words.say(name)));
  }
}
