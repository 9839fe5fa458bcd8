/** A button that acts again and again while it is held. */

import type { Command } from '#game';
import type { Context } from '../view.ts';

const WAIT_MILLIS = 450;
const REPEAT_MILLIS = 140;

export function repeatWhileHeld({ stage, dispatch, signal }: Context, name: 'undo' | 'redo', command: Command): void {
  const tool = stage.board.querySelector<HTMLElement>(`[data-action=${name}]`);
  if (!tool) return;
  let timer = 0;
  let hasRepeated = false;
  const stop = (): void => clearTimeout(timer);
  const repeat = (): void => {
    hasRepeated = true;
    if (dispatch(command)?.notices.length) timer = setTimeout(repeat, REPEAT_MILLIS);
  };
  tool.addEventListener('pointerdown', (event) => {
    stop();
    hasRepeated = false;
    if (event.button === 0) timer = setTimeout(repeat, WAIT_MILLIS);
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave']) tool.addEventListener(type, stop);
  // Letting go is not one more press.
  const swallow = (event: MouseEvent): void => {
    if (hasRepeated && event.detail > 0) event.stopImmediatePropagation();
  };
  tool.addEventListener('click', swallow, { capture: true });
  tool.addEventListener('contextmenu', (event) => event.preventDefault());
  signal.addEventListener('abort', stop);
}
