/** The buttons, and the stock as one of them. */

import { SUIT_COUNTS } from '#catalogue';
import type { Progress } from '#game';
import { button, h, icon, setAttribute, setText } from '../dom.ts';
import { type Action, type FirstContext, type Frame, HELP_CONTROLS, type Preferences, type View } from '../view.ts';
import { ICONS } from './icons.ts';

interface Tool {
  name: 'menu' | 'new' | 'restart' | 'undo' | 'redo' | 'timeline' | 'hint' | 'computer' | 'finish' | 'fullscreen';
  action: Action;
  /** How wide the bar must be to show it. Until then it is in the menu. */
  room?: 'wide' | 'wider' | 'widest';
  when?: (progress: Progress) => boolean;
}

/** What starts a game comes first, with the suit counts after it, so that it lies far from Undo and from the stock. */
const TOOLS: Tool[] = [
  { name: 'menu', action: { page: { kind: 'panel', name: 'menu' } } },
  { name: 'fullscreen', action: { page: { kind: 'fullscreen' } }, room: 'widest' },
  { name: 'new', action: 'new', room: 'wide' },
  { name: 'restart', action: 'restart', room: 'wider' },
  { name: 'undo', action: 'undo', when: ({ canUndo }) => canUndo },
  { name: 'redo', action: 'redo', when: ({ cursor, length }) => cursor < length },
  { name: 'timeline', action: 'timeline', room: 'widest' },
  { name: 'hint', action: 'hint', when: ({ canHint }) => canHint },
  { name: 'computer', action: { page: { kind: 'panel', name: 'computer' } } },
  { name: 'finish', action: 'finish', when: ({ canFinish }) => canFinish },
];

/** A long word is set smaller, since it cannot wrap. */
export function labelTool<Tool extends HTMLElement>(tool: Tool, label: string): Tool {
  setText(tool.lastChild ?? tool, label);
  setAttribute(tool, 'data-long', /\S{9}/.test(label));
  return tool;
}

export function suitButtons({ words: { say }, dispatch }: FirstContext, chosen: number): HTMLElement {
  const choice = (count: number): HTMLElement =>
    button(
      {
        'data-suits': count,
        part: 'button',
        'aria-pressed': String(count === chosen),
      },
      () => dispatch({ kind: 'newGame', deal: { suits: String(count) } }),
      h('b', '', String(count)),
      ' ',
      h('span', '', say('suits.unit', { count })),
    );
  return h(
    'div',
    { class: 'suits', role: 'group', 'aria-label': say('suits'), 'data-room': 'wider' },
    ...SUIT_COUNTS.map(choice),
  );
}

export class Toolbar implements View {
  #context: FirstContext;
  #bar = h('div', { class: 'tools', part: 'toolbar' });
  #buttons: [Tool, HTMLButtonElement][];
  #suits: HTMLElement | undefined;

  constructor(context: FirstContext) {
    const { stage, dispatch } = context;
    this.#context = context;
    this.#buttons = TOOLS.map((tool) => {
      const attributes = {
        class: 'tool',
        part: 'button',
        'data-action': tool.name,
        'data-room': tool.room,
        disabled: Boolean(tool.when),
      };
      const node = button(attributes, () => dispatch(tool.action), icon(ICONS[tool.name]), h('span'));
      // Finish takes the place of the stock, which is empty by then.
      if (tool.name === 'finish') stage.stock.before(node);
      else this.#bar.append(node);
      return [tool, node];
    });
    stage.stock.after(this.#bar);
    // In older browsers a click does not say what made it.
    let isMouse = false;
    stage.stock.addEventListener('pointerdown', ({ pointerType }) => {
      isMouse = pointerType === 'mouse';
    });
    stage.stock.addEventListener('click', (event) => {
      // A click with no count comes from a key or a script.
      const repeated = event.detail > 1 && isMouse;
      dispatch(event.detail ? { kind: 'tapStock', repeated } : 'deal');
    });
  }

  applyPreferences({ controls }: Preferences): void {
    const { say } = this.#context.words;
    for (const [{ name }, tool] of this.#buttons) {
      labelTool(tool, say(name));
      const isShown = (name === 'computer' ? HELP_CONTROLS : [name]).some((control) => controls.includes(control));
      tool.hidden = !isShown || (name === 'fullscreen' && !document.fullscreenEnabled);
    }
    setAttribute(this.#bar, 'data-menu', controls.includes('menu'));
    this.#suits?.remove();
    this.#suits = controls.includes('suits') ? suitButtons(this.#context, 0) : undefined;
    if (this.#suits) this.#bar.querySelector('[data-action=undo]')?.before(this.#suits);
  }

  draw({ progress }: Frame): void {
    for (const [{ when }, tool] of this.#buttons)
      if (when?.(progress) === tool.disabled) tool.disabled = !tool.disabled;
    for (const choice of this.#suits?.children ?? []) {
      setAttribute(choice, 'aria-pressed', String(choice.getAttribute('data-suits') === String(progress.suits)));
    }
  }
}
