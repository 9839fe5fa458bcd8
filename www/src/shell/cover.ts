/** What stands between the player and the table: loading, a failure to load, a pause or a panel. */

import { button, h, setChildren } from '../dom.ts';
import type { FirstContext, PageIntent, View } from '../view.ts';

export interface Failure {
  why: 'error.load' | 'error.wasm' | 'error.browser';
  retry?: () => void;
}

export class Cover implements View {
  #context: FirstContext;
  #element = h('div', { class: 'cover', hidden: true });
  #slot = h('slot', { name: 'pause' });
  #covers = new Set(['loading']);
  #failure: Failure | undefined;
  /** What had the focus before a pause took it. */
  #focused: Element | null = null;

  constructor(context: FirstContext) {
    this.#context = context;
    context.stage.root.append(this.#element);
  }

  showFailure(failure: Failure | undefined): void {
    this.#failure = failure;
    this.applyPreferences();
  }

  draw(): void {
    if (this.#covers.delete('loading')) this.applyPreferences();
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'cover') return;
    const { shadow, root, board } = this.#context.stage;
    if (board.contains(shadow.activeElement) && intent.isOn && intent.by !== 'panel') {
      // What is inert cannot keep the focus.
      this.#focused = shadow.activeElement;
      root.focus({ preventScroll: true });
    }
    this.#covers[intent.isOn ? 'add' : 'delete'](intent.by);
    this.applyPreferences();
    if (board.inert) return;
    // The page may have taken the focus meanwhile, and then keeps it.
    const isFree = shadow.activeElement === root || root.ownerDocument.activeElement === root.ownerDocument.body;
    if (isFree) (this.#focused as HTMLElement | null)?.focus({ preventScroll: true });
    this.#focused = null;
  }

  applyPreferences(): void {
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
    if (this.#failure) {
      const { why, retry } = this.#failure;
      return [h('p', { role: 'alert' }, say(why)), ...(retry ? [button('pill main', retry, say('retry'))] : [])];
    }
    // The slot is first, so that what does not fit is the heading and not an ad's button.
    if (this.#covers.has('owner') || this.#covers.has('break')) return [this.#slot, h('p', '', say('paused'))];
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
    return [h('p', '', say('paused')), resume, this.#slot];
  }
}
