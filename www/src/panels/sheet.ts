/** A dialog over the table. Not a modal `<dialog>`, which would also block the page around an embedded game. */

import { button, h, icon, setText } from '../dom.ts';
import { ICONS } from '../shell/icons.ts';
import { showScrolling } from '../shell/scrolling.ts';
import type { Context } from '../view.ts';
import type { Panel } from './panel.ts';

export class Sheet {
  #context: Context;
  #backdrop: HTMLElement | undefined;
  #onClose: (() => void) | undefined;
  #note = h('p', 'note');
  #opener: Element | null = null;

  constructor(context: Context) {
    this.#context = context;
    context.signal.addEventListener('abort', () => this.#onClose?.());
  }

  open({ title, content, foot, onClose }: Panel): void {
    this.#onClose?.();
    this.#note = h('p', 'note');
    const { stage, words } = this.#context;
    if (!this.#backdrop) this.#opener = stage.shadow.activeElement;
    const close = button({ class: 'close', 'aria-label': words.say('close') }, () => this.close(), icon(ICONS.close));
    // The body takes the focus so that the keyboard can scroll it.
    const body = h('div', { class: 'sheet-body', tabindex: 0, role: 'group', 'aria-labelledby': 'sheet' }, ...content);
    const footer = foot && h('div', 'foot', ...foot);
    const stops = [body, footer].map((box) => box && showScrolling(box));
    this.#onClose = () => {
      for (const stop of [...stops, onClose]) stop?.();
    };
    const attributes = { class: 'sheet', part: 'dialog', role: 'dialog', tabindex: -1, 'aria-labelledby': 'sheet' };
    const dialog = h(
      'div',
      attributes,
      h('div', 'sheet-head', h('h2', { id: 'sheet' }, title), close),
      this.#note,
      h('div', 'sheet-main', body, footer),
    );
    const backdrop = h('div', 'backdrop', dialog);
    backdrop.addEventListener('click', ({ target }) => target === backdrop && this.close());
    backdrop.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
    this.#backdrop?.remove();
    this.#backdrop = backdrop;
    stage.root.append(backdrop);
    this.#cover(true);
    dialog.focus({ preventScroll: true });
  }

  /** The table's own messages lie behind an open panel. */
  note(text: string): void {
    setText(this.#note, text);
  }

  close(): void {
    if (!this.#backdrop) return;
    this.#backdrop.remove();
    this.#backdrop = undefined;
    this.#onClose?.();
    this.#cover(false);
    const { stage } = this.#context;
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    if (!stage.shadow.activeElement) stage.root.focus({ preventScroll: true });
  }

  #cover(isOn: boolean): void {
    this.#context.dispatch({ page: { kind: 'cover', by: 'panel', isOn } });
  }
}
