/**
 * Makes text fit, however large the browser sets it. A message takes a smaller size or fewer words, and a control that has no room goes
 * to the menu. The style sheets cannot do it, since they are not told of a minimum font size.
 */

import { h, setAttribute, setText } from '../dom.ts';
import type { Context, Message, PageIntent, Stage, View } from '../view.ts';

/** The forms that a message tries in turn: the size of its words, and whether its buttons have signs for labels. */
// biome-ignore format: they read best in a row
const MESSAGE_FORMS = [[0, false], [1, false], [2, false], [1, true], [2, true], [3, true], [4, true]] as const;
/** What leaves the toolbar, the first to go first. */
const TOOLS = ['fullscreen', 'timeline', 'restart', 'suits', 'new', 'redo', 'computer', 'hint', 'undo'];
const HEADER = ['[data-meter=moves]', '[data-meter=time]', '.speaker', '[data-meter=score]', '[data-meter=chance]'];

function isTooWide(node: Element | null | undefined): boolean {
  return Boolean(node && node.scrollWidth > node.clientWidth + 1);
}

function overflows(node: Element): boolean {
  return isTooWide(node) || node.scrollHeight > node.clientHeight + 1;
}

/** Takes away one thing after another until the rest fits. */
function spill({ board }: Stage, selectors: string[], isTooTight: () => boolean): void {
  for (const selector of selectors) {
    if (!isTooTight()) return;
    const node = board.querySelector<HTMLElement>(selector);
    if (node?.offsetParent) node.toggleAttribute('data-spilled', true);
  }
}

export class Fitting implements View {
  #stage: Stage;
  #request = 0;
  #isBarDue = true;
  #told: Message | undefined;

  constructor({ stage, signal }: Context) {
    this.#stage = stage;
    stage.board.append(h('div', 'three-lines'));
    const sizes = new ResizeObserver(() => this.applyPreferences());
    sizes.observe(stage.root);
    const docks = new MutationObserver(() => this.applyPreferences());
    docks.observe(stage.root, { attributeFilter: ['data-dock', 'data-metered'] });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      docks.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  applyPreferences(): void {
    this.#isBarDue = true;
    this.#fitSoon();
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'tell') this.#told = intent.message;
    if (intent.kind === 'tell' || intent.kind === 'stand') this.#fitSoon();
  }

  /** Measuring needs a layout, which the coming paint needs anyway. */
  #fitSoon(): void {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => {
      if (this.#isBarDue) this.#fitBars();
      this.#isBarDue = false;
      this.#fitMessage();
    });
  }

  #fitBars(): void {
    const stage = this.#stage;
    const { board, stock } = stage;
    for (const node of board.querySelectorAll('[data-spilled]')) node.removeAttribute('data-spilled');
    const find = (selector: string): HTMLElement | null => board.querySelector(selector);
    const [bar, title, meters, count] = [':scope > [data-menu]', '.title', '.meters', '.count'].map(find);
    setAttribute(stock, 'data-short', false);
    setAttribute(stock, 'data-short', Boolean(count && count.offsetWidth > stock.offsetWidth + 8));
    const isOutside = (node: HTMLElement): boolean => node.offsetTop + node.offsetHeight > board.offsetHeight + 1;
    spill(stage, HEADER, () => [title, meters].some(isTooWide));
    const selectors = TOOLS.map((name) => `:scope > .tools > ${name === 'suits' ? '.suits' : `[data-action=${name}]`}`);
    if (bar) spill(stage, selectors, () => isTooWide(bar) || isOutside(bar));
  }

  #fitMessage(): void {
    const { messages } = this.#stage;
    const [toast, text] = [messages.firstElementChild, messages.querySelector('p')];
    if (!toast || !text) return;
    const fitsAs = ([size, hasSigns]: (typeof MESSAGE_FORMS)[number]): boolean => {
      setAttribute(messages, 'data-size', size);
      setAttribute(messages, 'data-signs', hasSigns);
      return !overflows(text) && !overflows(toast);
    };
    const told = this.#told ? [this.#told.text, ...(this.#told.briefer ?? [])] : [];
    const wordings = told.includes(text.textContent) ? told : [text.textContent];
    for (const wording of wordings) {
      setText(text, wording);
      if (MESSAGE_FORMS.some(fitsAs)) break;
    }
    // What still does not fit can be scrolled, by keys too.
    setAttribute(text, 'tabindex', overflows(text) && 0);
  }
}
