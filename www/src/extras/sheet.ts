/** A dialog over the table. Not a modal `<dialog>`, which would also block the page around an embedded game. */

import { button, type Child, h, icon } from '../dom.ts';
import type { Game } from '../game.ts';
import { MORE_ICONS } from './icons.ts';

export interface Panel {
  title: string;
  content: Child[];
}

export class Sheet {
  #game: Game;
  #backdrop: HTMLElement | undefined;
  #opener: Element | null = null;

  constructor(game: Game) {
    this.#game = game;
  }

  open({ title, content }: Panel): void {
    const { shell, words, setup } = this.#game;
    if (!this.#backdrop) this.#opener = setup.shadow.activeElement;
    const close = button(
      { class: 'close', 'aria-label': words.say('close') },
      (): void => this.close(),
      icon(MORE_ICONS.close),
    );
    // The body takes the focus so that the keyboard can scroll it.
    const body = h('div', { class: 'sheet-body', tabindex: 0, role: 'group', 'aria-labelledby': 'sheet' }, ...content);
    const attributes = { class: 'sheet', part: 'dialog', role: 'dialog', tabindex: -1, 'aria-labelledby': 'sheet' };
    const dialog = h('div', attributes, h('div', 'sheet-head', h('h2', { id: 'sheet' }, title), close), body);
    const backdrop = h('div', 'backdrop', dialog);
    backdrop.addEventListener('click', (event: MouseEvent): void => {
      // The second click of a double click on the opener lands here.
      if (event.target === backdrop && event.detail < 2) this.close();
    });
    backdrop.addEventListener('keydown', (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
    this.#backdrop?.remove();
    this.#backdrop = backdrop;
    shell.root.append(backdrop);
    this.#cover(true);
    dialog.focus({ preventScroll: true });
  }

  close(): void {
    if (!this.#backdrop) return;
    this.#backdrop.remove();
    this.#backdrop = undefined;
    this.#cover(false);
    const { shell, setup } = this.#game;
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    if (!setup.shadow.activeElement) shell.root.focus({ preventScroll: true });
  }

  #cover(isCovered: boolean): void {
    this.#game.isCovered = isCovered;
    this.#game.setPaused(this.#game.isPaused);
  }
}
