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
    const { stage } = this.#context;
    const content = this.#content();
    setChildren(this.#element, ...content);
    this.#element.hidden = content.length === 0;
    stage.board.inert = content.length + this.#covers.size > 0;
    if (this.#covers.has('player')) this.#element.querySelector('button')?.focus({ preventScroll: true });
  }

  #content(): HTMLElement[] {
    const { words, dispatch } = this.#context;
    const { say } = words;
    if (this.#retry)
      return [h('p', { role: 'alert' }, say('error.load')), button('pill main', this.#retry, say('retry'))];
    if (this.#covers.has('owner')) return [h('p', '', say('paused'))];
    if (!this.#covers.has('player')) return [];
    const resume = button(
      { class: 'pill', 'data-do': 'resume' },
      () => dispatch({ page: { kind: 'cover', by: 'player', isOn: false } }),
      say('resume'),
    );
    resume.addEventListener('keydown', (event) => {
      if (!/^(p|Escape)$/i.test(event.key) || event.repeat) return;
      event.preventDefault();
      resume.click();
    });
    return [h('p', '', say('paused')), resume];
  }
}
