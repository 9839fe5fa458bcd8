/** Makes taps on controls mean what the player meant. */

import { type Context, happened } from '../view.ts';

/** The cards and the felt are one thing, since Rust knows what lies where on them. */
function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element
    ? target.closest('button, label, summary, input, select, .ending, .sheet, .backdrop, .board')
    : null;
}

/** Tells Rust of every tap, and swallows one that it calls stray: a double tap's second, on what the first has put there. */
export function guardTaps({ stage: { root, shadow }, dispatch, signal }: Context): void {
  let last: { x: number; y: number; control: Element | null } | undefined;
  let isStray = false;
  const swallow = (event: Event): void => {
    if (!isStray || (event instanceof MouseEvent && event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onDown = (event: PointerEvent): void => {
    const { clientX: x, clientY: y } = event;
    const control = controlAt(event.target);
    // Most taps follow one on the table, and are spared the search for what lies there now.
    const hasChanged =
      last && control !== last.control && controlAt(shadow.elementFromPoint(last.x, last.y)) !== last.control;
    // After a first tap, Hint stands for the next best plan.
    const frame =
      (hasChanged || control?.matches('[data-action=hint]')) && dispatch({ kind: 'pressAfterChange', x, y });
    isStray = Boolean(frame && happened(frame, 'strayTap'));
    if (!isStray) last = { x, y, control };
    swallow(event);
  };
  const onUp = (): void => {
    if (last && !isStray) dispatch({ kind: 'tapped', x: last.x, y: last.y });
  };
  const options = { capture: true, signal };
  root.addEventListener('pointerdown', onDown, options);
  root.addEventListener('pointerup', onUp, options);
  for (const type of ['mousedown', 'click']) root.addEventListener(type, swallow, options);
}

/** Browsers send no click for a finger while another rests on the screen. */
export function helpSecondFinger({ stage: { root, shadow }, signal }: Context): void {
  let clicked: { control: Element; at: number } | undefined;
  const onUp = ({ isPrimary, pointerType, target, clientX, clientY }: PointerEvent): void => {
    const control = isPrimary || pointerType !== 'touch' ? null : controlAt(target);
    const isTap = control?.matches('button, label') && control.contains(shadow.elementFromPoint(clientX, clientY));
    // While cards are in the air, another finger is an accident.
    if (!control || !isTap || root.querySelector('[data-mark=dragged]')) return;
    control.dispatchEvent(
      new PointerEvent('click', { bubbles: true, composed: true, cancelable: true, detail: 1, pointerType }),
    );
    clicked = { control, at: performance.now() };
  };
  const onClick = (event: MouseEvent): void => {
    const isEcho =
      clicked && event.isTrusted && controlAt(event.target) === clicked.control && performance.now() - clicked.at < 100;
    if (isEcho) event.stopPropagation();
  };
  root.addEventListener('pointerup', onUp, { signal });
  root.addEventListener('click', onClick, { capture: true, signal });
}
