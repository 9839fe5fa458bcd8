/** What stands between the player and the table: loading, a failure to load, a pause or a panel. */

import { button, h, setChildren } from '../dom.ts';
import type { Context, PageIntent, View } from '../view.ts';

export class Cover implements View {
  #context: Context;
  #element = h('div', { class: 'cover', hidden: true });
  #covers = new Set(['loading']);
  #retry: (() => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
    context.stage.root.append(this.#element);
  }

  showFailure(retry: (() => void) | undefined): void {
    this.#retry = retry;
    this.dress();
  }

  draw(): void {
    if (this.#covers.delete('loading')) this.dress();
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'cover') return;
    this.#covers[intent.isOn ? 'add' : 'delete'](intent.by);
    this.dress();
  }

  dress(): void {
    const { words, stage } = this.#context;
    const { say } = words;
    const failure =
      this.#retry &&
      h('div', { role: 'alert' }, h('p', '', say('error.load')), button('pill main', this.#retry, say('retry')));
    const content = failure || (this.#covers.has('pause') && h('p', '', say('paused')));
    setChildren(this.#element, content);
    this.#element.hidden = !content;
    stage.board.inert = Boolean(content) || this.#covers.size > 0;
  }
}
