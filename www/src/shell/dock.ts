/** A bar that takes the toolbar's place: for a solution, a review or the timeline. An exercise has one beside it. */

import { button, type Child, h, icon, setAttribute } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import type { Action, Context } from '../view.ts';
import { MORE_ICONS } from './more-icons.ts';
import { labelTool } from './toolbar.ts';

/** `first` takes the focus. Gives the way to close the bar. */
export function openDock(
  context: Context,
  name: 'show' | 'review' | 'timeline' | 'exercise',
  first: HTMLElement | undefined,
  ...children: Child[]
): () => void {
  const { stage, words, dispatch } = context;
  const bar = h('section', { class: 'dock', part: 'toolbar', 'aria-label': words.say(name) }, ...children);
  bar.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dispatch('leave');
  });
  // An exercise's task is read before its cards.
  if (name === 'exercise') stage.tableau.before(bar);
  else stage.stock.after(bar);
  const hadFocus = stage.shadow.activeElement !== null || document.activeElement === document.body;
  setAttribute(stage.root, 'data-dock', name);
  if (hadFocus && document.hasFocus()) first?.focus({ preventScroll: true });
  return () => {
    bar.remove();
    if (!stage.board.querySelector('.dock')) setAttribute(stage.root, 'data-dock', false);
  };
}

/** Gives the tools of an open bar their words again, after a change of language. */
export function relabelDock({ words, stage }: Context): void {
  for (const tool of stage.board.querySelectorAll<HTMLElement>('.dock .tool')) {
    const key = tool.dataset.do?.replace(/^last-/, 'timeline.') ?? '';
    if (words.has(key)) labelTool(tool, words.say(key));
  }
}

export function dockTool(
  { words, dispatch }: Context,
  name: keyof typeof MORE_ICONS & TextKey,
  action: Action | (() => void),
): HTMLButtonElement {
  const attributes = { class: 'tool', part: 'button', 'data-do': name };
  return labelTool(
    button(
      attributes,
      typeof action === 'function' ? action : () => dispatch(action),
      icon(MORE_ICONS[name]),
      h('span'),
    ),
    words.say(name),
  );
}

/** A slider over a game's line, with a track to draw on, between buttons for one step back and on. */
export function lineSlider({ words, dispatch }: Context): {
  stepper: HTMLElement;
  slider: HTMLInputElement;
  track: HTMLElement;
} {
  const slider = h('input', { type: 'range', min: 0, 'aria-label': words.say('review.timeline') });
  slider.addEventListener('input', () => dispatch({ kind: 'goTo', cursor: slider.valueAsNumber }));
  const track = h('div', 'track');
  const step = (name: 'back' | 'step'): HTMLElement =>
    button(
      { class: 'close', 'data-do': name, 'aria-label': words.say(name) },
      () => dispatch(name),
      icon(MORE_ICONS[name]),
    );
  return { stepper: h('div', 'stepper', step('back'), h('div', 'scale', track, slider), step('step')), slider, track };
}

/** A point or a stretch on the track of a line of this length. */
export function trackMark(kind: string, length: number, from: number, to?: number): HTMLElement {
  const mark = h('i', { 'data-key': kind });
  const share = (steps: number): string => `${(steps / Math.max(length, 1)) * 100}%`;
  mark.style.left = share(from);
  if (to !== undefined) mark.style.width = share(to - from);
  return mark;
}
