/** Forwards one pointer at a time. Moves only note a position; one frame callback acts on it. */

import type { Intent } from '#game';
import type { Context } from '../view.ts';

interface Press {
  id: number;
  /** The board on screen, and how much an ancestor has scaled it. */
  bounds: DOMRect;
  scaleX: number;
  scaleY: number;
  start: [number, number];
  latest: [number, number];
}

/** What activating a tableau card or an empty column means. */
export function activation(target: EventTarget | null): Intent | undefined {
  const { column, index, slot } =
    (target as Element | null)?.closest<HTMLElement>('[data-column],[data-slot]')?.dataset ?? {};
  return column || slot
    ? { kind: 'activate', column: Number(column ?? slot), index: index ? Number(index) : undefined }
    : undefined;
}

/** For a screen reader, some browsers make up a press at the centre of a card, even where another card covers it. */
function isStandIn({ target, clientX, clientY }: PointerEvent, shadow: ShadowRoot): boolean {
  const { x, y, width, height } = (target as Element).getBoundingClientRect();
  const isAtCentre = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < 2;
  return isAtCentre && !(target as Element).contains(shadow.elementFromPoint(clientX, clientY));
}

function keepFromScrolling(event: TouchEvent): void {
  if (event.cancelable && (event.target as Element).closest('.card')) event.preventDefault();
}

export function listenToPointer(
  { stage, dispatch, signal }: Context,
  layer: HTMLElement,
  dragBy: (x: number, y: number) => void,
): void {
  const { board, tableau, root, shadow } = stage;
  const options = { signal };
  let press: Press | undefined;
  let frameRequest = 0;

  const pointOf = (event: PointerEvent, { bounds, scaleX, scaleY }: Press): [number, number] => [
    (event.clientX - bounds.left) / scaleX,
    (event.clientY - bounds.top) / scaleY,
  ];

  const follow = (): void => {
    frameRequest = 0;
    if (!press) return;
    const { start, latest } = press;
    dispatch({ kind: 'drag', x: latest[0], y: latest[1] });
    dragBy(latest[0] - start[0], latest[1] - start[1]);
  };

  const cancel = (): void => {
    if (!press) return;
    press = undefined;
    dispatch('cancel-press');
  };

  const activate = (event: Event): void => {
    const intent = activation(event.target);
    if (intent) dispatch(intent);
  };

  const onDown = (event: PointerEvent): void => {
    if (press?.id === event.pointerId || (press && event.isPrimary)) cancel();
    const target = event.target as Element;
    if (press || event.button !== 0 || (target !== tableau && !layer.contains(target))) return;
    if (isStandIn(event, shadow)) {
      activate(event);
      return;
    }
    const bounds = board.getBoundingClientRect();
    const [scaleX, scaleY] = [bounds.width / board.offsetWidth, bounds.height / board.offsetHeight];
    press = { id: event.pointerId, bounds, scaleX, scaleY, start: [0, 0], latest: [0, 0] };
    const point = pointOf(event, press);
    press.start = press.latest = point;
    root.focus({ preventScroll: true });
    dispatch({ kind: 'press', x: point[0], y: point[1] });
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
  };

  const onMove = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    press.latest = pointOf(event, press);
    if (!frameRequest) frameRequest = requestAnimationFrame(follow);
  };

  const onUp = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event, press);
    press = undefined;
    dispatch({ kind: 'release', x: point[0], y: point[1] });
  };

  const onLoss = (event: PointerEvent): void => {
    if (press?.id === event.pointerId && (event.type === 'pointercancel' || event.target === board)) cancel();
  };

  // A screen reader or voice control sends a click with no pointer behind it.
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0) activate(event);
  };

  // Keeps a mouse from focusing the card, and a long press from opening a menu.
  const onlyOurs = (event: Event): void => {
    if (press || layer.contains(event.target as Node)) event.preventDefault();
  };

  board.addEventListener('pointerdown', onDown, options);
  board.addEventListener('pointermove', onMove, options);
  board.addEventListener('pointerup', onUp, options);
  board.addEventListener('pointercancel', onLoss, options);
  board.addEventListener('lostpointercapture', onLoss, options);
  board.addEventListener('click', onClick, options);
  board.addEventListener('mousedown', onlyOurs, options);
  board.addEventListener('contextmenu', onlyOurs, options);
  // Chromium takes a quick drag for a fling even where nothing can scroll, and swallows the tap that follows it.
  layer.addEventListener('touchmove', keepFromScrolling, { ...options, passive: false });
}
