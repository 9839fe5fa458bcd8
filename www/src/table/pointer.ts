/** Forwards one pointer at a time. Moves only note a position; one frame callback acts on it. */

import type { Intent } from '#game';
import type { FirstContext } from '../view.ts';

interface Point {
  x: number;
  y: number;
}

interface Press {
  id: number;
  /** A press on bare felt gives way to any other, so that a resting thumb blocks nothing. */
  isOnCard: boolean;
  start: Point;
  latest: PointerEvent;
}

/** How long a pointer stays on a card before its rank lights up. */
const HOVER_MILLIS = 600;
const LONG_PRESS_MILLIS = 550;
const NOWHERE = { x: -1, y: -1 };

/** What activating a tableau card or an empty column means. */
export function activation(target: EventTarget | null): Intent | undefined {
  const { column, index, slot } =
    (target as Element | null)?.closest<HTMLElement>('[data-column],[data-slot]')?.dataset ?? {};
  return column || slot
    ? { kind: 'activate', column: Number(column ?? slot), index: index ? Number(index) : undefined }
    : undefined;
}

/**
 * For a screen reader, browsers make up a press at the very centre of a card, even where another covers it: Chromium with
 * a mouse that has no pressure, and WebKit with a touch that has no size.
 */
function isStandIn(
  { target, clientX, clientY, pointerType, pressure, width, detail }: PointerEvent,
  shadow: ShadowRoot,
): boolean {
  const isBodiless = pointerType === 'mouse' ? pressure === 0 : width === 0;
  if (!isBodiless) return false;
  const box = (target as Element).getBoundingClientRect();
  const isAtCentre = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY) < 2;
  // Safari's real mouse has no pressure either, but it counts its presses.
  return (
    isAtCentre &&
    (pointerType !== 'mouse' ||
      detail === 0 ||
      !(target as Element).contains(shadow.elementFromPoint(clientX, clientY)))
  );
}

function keepFromScrolling(event: TouchEvent): void {
  if (event.cancelable && (event.target as Element).closest('.card')) event.preventDefault();
}

export function listenToPointer(
  { stage, dispatch, signal }: FirstContext,
  layer: HTMLElement,
  dragBy: (x: number, y: number) => void,
): void {
  const { board, tableau, root, shadow } = stage;
  const options = { signal };
  let press: Press | undefined;
  let frameRequest = 0;
  let dwelling = 0;
  let hovered: Element | null = null;
  let standInAt = Number.NEGATIVE_INFINITY;

  /** Measured each time, since the page may scroll in mid-drag, and an ancestor may have scaled the board. */
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y, width, height } = board.getBoundingClientRect();
    return { x: ((clientX - x) * board.offsetWidth) / width, y: ((clientY - y) * board.offsetHeight) / height };
  };

  const follow = (): void => {
    frameRequest = 0;
    if (!press) return;
    const [{ start }, point] = [press, pointOf(press.latest)];
    dispatch({ kind: 'drag', ...point });
    dragBy(point.x - start.x, point.y - start.y);
  };

  const followSoon = (): void => {
    if (press && !frameRequest) frameRequest = requestAnimationFrame(follow);
  };

  const dwell = (event: PointerEvent, millis: number): void => {
    clearTimeout(dwelling);
    dwelling = setTimeout(() => dispatch({ kind: 'dwell', ...pointOf(event) }), millis);
  };

  const end = (): void => {
    clearTimeout(dwelling);
    press = undefined;
  };

  const cancel = (): void => {
    if (!press) return;
    end();
    dispatch('cancel-press');
  };

  const activate = (event: Event): void => {
    const intent = activation(event.target);
    if (intent) dispatch(intent);
  };

  const onDown = (event: PointerEvent): void => {
    if (press?.id === event.pointerId || (press && event.isPrimary)) cancel();
    const target = event.target as Element;
    if (press?.isOnCard || event.button !== 0 || (target !== tableau && !layer.contains(target))) return;
    if (isStandIn(event, shadow)) {
      standInAt = performance.now();
      activate(event);
      return;
    }
    press = { id: event.pointerId, isOnCard: target.closest('.card') !== null, start: pointOf(event), latest: event };
    root.focus({ preventScroll: true });
    dispatch({ kind: 'press', ...press.start });
    dwell(event, LONG_PRESS_MILLIS);
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
  };

  const onHover = (event: PointerEvent): void => {
    const card = event.type === 'pointermove' ? (event.target as Element).closest('[data-card]') : null;
    if (press || event.pointerType === 'touch' || card === hovered) return;
    clearTimeout(dwelling);
    if (hovered) dispatch({ kind: 'dwell', ...NOWHERE });
    hovered = card;
    if (card) dwell(event, HOVER_MILLIS);
  };

  const onMove = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    press.latest = event;
    followSoon();
  };

  const onUp = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    end();
    dispatch({ kind: 'release', ...pointOf(event) });
  };

  const onLoss = (event: PointerEvent): void => {
    if (press?.id === event.pointerId && (event.type === 'pointercancel' || event.target === board)) cancel();
  };

  // Voice control and some screen readers send a click with no pointer behind it. WebKit may add one to its made-up press.
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 && performance.now() - standInAt > 300) activate(event);
    standInAt = Number.NEGATIVE_INFINITY;
  };

  // Keeps a mouse from focusing the card, and a long press from opening a menu.
  const onlyOurs = (event: Event): void => {
    if (press?.isOnCard || layer.contains(event.target as Node)) event.preventDefault();
  };

  board.addEventListener('pointerdown', onDown, options);
  board.addEventListener('pointermove', onMove, options);
  board.addEventListener('pointermove', onHover, options);
  board.addEventListener('pointerleave', onHover, options);
  board.addEventListener('pointerup', onUp, options);
  board.addEventListener('pointercancel', onLoss, options);
  board.addEventListener('lostpointercapture', onLoss, options);
  // On the cards themselves, or a phone would give a tap near the header to a button there.
  layer.addEventListener('click', onClick, options);
  board.addEventListener('mousedown', onlyOurs, options);
  board.addEventListener('contextmenu', onlyOurs, options);
  addEventListener('scroll', followSoon, { ...options, capture: true });
  // Chromium takes a quick drag for a fling even where nothing can scroll, and swallows the tap that follows it.
  layer.addEventListener('touchmove', keepFromScrolling, { ...options, passive: false });
  signal.addEventListener('abort', end);
}
