/** Makes taps on controls mean what the player meant. */

import type { Context } from '../view.ts';

const DOUBLE_TAP_MILLIS = 400;
const DOUBLE_TAP_REACH = 28;

/** The cards and the felt are one thing, which sees to its own double taps. */
function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element
    ? target.closest('button, label, summary, input, select, .ending, .sheet, .backdrop, .board')
    : null;
}

/** The second tap of a double tap never lands on what the first has put there, or uncovered. */
export function guardTaps({ stage: { root, shadow }, signal }: Context): void {
  let last: { x: number; y: number; at: number; control: Element | null } | undefined;
  let isStray = false;
  const swallow = (event: Event): void => {
    if (!isStray || (event instanceof MouseEvent && event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onDown = (event: PointerEvent): void => {
    const [{ clientX: x, clientY: y }, at] = [event, performance.now()];
    const isTwin = last && at - last.at < DOUBLE_TAP_MILLIS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH;
    isStray = Boolean(last && isTwin && controlAt(shadow.elementFromPoint(last.x, last.y)) !== last.control);
    if (!isStray) last = { x, y, at, control: controlAt(event.target) };
    swallow(event);
  };
  const onUp = (): void => {
    if (last && !isStray) last.at = performance.now();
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
