/** A dialog over the table. Not a modal `<dialog>`, which would also block the page around an embedded game. */

import { button, h, icon } from '../dom.ts';
import { ICONS } from '../shell/icons.ts';
import type { Context } from '../view.ts';
import type { Panel } from './panel.ts';

export class Sheet {
  #context: Context;
  #backdrop: HTMLElement | undefined;
  #onClose: (() => void) | undefined;
  #opener: Element | null = null;

  constructor(context: Context) {
    this.#context = context;
    context.signal.addEventListener('abort', () => this.#onClose?.());
  }

  open({ title, content, foot, onClose }: Panel): void {
    this.#onClose?.();
    this.#onClose = onClose;
    const { stage, words } = this.#context;
    if (!this.#backdrop) this.#opener = stage.shadow.activeElement;
    const close = button({ class: 'close', 'aria-label': words.say('close') }, () => this.close(), icon(ICONS.close));
    // The body takes the focus so that the keyboard can scroll it.
    const body = h('div', { class: 'sheet-body', tabindex: 0, role: 'group', 'aria-labelledby': 'sheet' }, ...content);
    const attributes = { class: 'sheet', part: 'dialog', role: 'dialog', tabindex: -1, 'aria-labelledby': 'sheet' };
    const dialog = h(
      'div',
      attributes,
      h('div', 'sheet-head', h('h2', { id: 'sheet' }, title), close),
      h('div', 'sheet-main', body, foot && h('div', 'foot', ...foot)),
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
