/** Forwards one pointer at a time. Moves only note a position; one frame callback acts on it. */

import type { Table } from '#game';
import type { Game } from '../game.ts';

interface Press {
  id: number;
  /** The board on screen, and how much an ancestor has scaled it. */
  bounds: DOMRect;
  scaleX: number;
  scaleY: number;
  start: [number, number];
  latest: [number, number];
}

/** The column and index of a tableau card or an empty column. */
export function spotOf(target: EventTarget | null): [number, number | undefined] | undefined {
  const { column, index, slot } = (target as Element).closest<HTMLElement>('[data-column],[data-slot]')?.dataset ?? {};
  return column || slot ? [Number(column ?? slot), index ? Number(index) : undefined] : undefined;
}

export function listenToPointer(game: Game): void {
  const { board, tableau, root } = game.shell;
  const options = { signal: game.signal };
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
    if (game.ask((table: Table): boolean => table.drag(...latest))) game.act((): void => undefined);
    game.cards.dragBy(latest[0] - start[0], latest[1] - start[1]);
  };

  const cancel = (): void => {
    if (!press) return;
    press = undefined;
    game.act((table: Table): void => table.cancelPress());
  };

  const onDown = (event: PointerEvent): void => {
    if (press?.id === event.pointerId || (press && event.isPrimary)) cancel();
    const target = event.target as Element;
    if (press || event.button !== 0 || (target !== tableau && !game.cards.layer.contains(target))) return;
    const bounds = board.getBoundingClientRect();
    const [scaleX, scaleY] = [bounds.width / board.offsetWidth, bounds.height / board.offsetHeight];
    press = { id: event.pointerId, bounds, scaleX, scaleY, start: [0, 0], latest: [0, 0] };
    const point = pointOf(event, press);
    press.start = press.latest = point;
    game.stopPlayback();
    root.focus({ preventScroll: true });
    game.act((table: Table): boolean => table.press(...point));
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
    game.act((table: Table): void => table.release(...point));
  };

  const onLoss = (event: PointerEvent): void => {
    if (press?.id === event.pointerId && (event.type === 'pointercancel' || event.target === board)) cancel();
  };

  // A screen reader or voice control sends a click with no pointer behind it.
  const onClick = (event: MouseEvent): void => {
    const spot = event.detail === 0 && spotOf(event.target);
    if (spot) game.act((table: Table): void => table.activate(...spot));
  };

  // Keeps a mouse from focusing the card, and a long press from opening a menu.
  const onlyOurs = (event: Event): void => {
    if (press || game.cards.layer.contains(event.target as Node)) event.preventDefault();
  };

  board.addEventListener('pointerdown', onDown, options);
  board.addEventListener('pointermove', onMove, options);
  board.addEventListener('pointerup', onUp, options);
  board.addEventListener('pointercancel', onLoss, options);
  board.addEventListener('lostpointercapture', onLoss, options);
  board.addEventListener('click', onClick, options);
  board.addEventListener('mousedown', onlyOurs, options);
  board.addEventListener('contextmenu', onlyOurs, options);
}
