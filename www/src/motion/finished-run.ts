/** A finished run is gathered from its ace up to its king, and flies to its pile. */

import type { Sprite, Table } from '#game';
import { type Place, styleOf } from '../table/place.ts';
import { type Flyer, IN_FLIGHT } from './flyer.ts';
import { EASE } from './pace.ts';

/** When each stage begins, in milliseconds from the move. */
export const RUN_TIMES = { joined: 220, gather: 280, lift: 660, leave: 780, landed: 1380 };
/** Between one card's leaving and the next. */
const LAG_MILLIS = 14;
const ACE = 12;
const LIFTED_SCALE = 1.14;

/** A card as it was before the move. */
export interface Departure {
  flyer: Flyer;
  before: Sprite;
  from: Place;
  wasFlying: boolean;
}

/** Where each card lies once the run is whole. Those that have just been moved have no such place in any frame. */
function spread(run: Departure[], { rankSize, floor, cardHeight }: Table): Place[] {
  const places: Place[] = [];
  for (const { before, from } of run) {
    const above = places.at(-1);
    if (!above || (before.column === run[0]?.before.column && before.mark !== 'dragged')) {
      places.push(from);
    } else {
      const room = (floor - cardHeight - above.y) / (run.length - places.length);
      const usual = places.length > 1 ? above.y - (places.at(-2)?.y ?? 0) : rankSize * 1.5;
      places.push({ ...above, y: above.y + Math.max(Math.min(usual, room), 3) });
    }
  }
  return places;
}

/** `run` has its king first. Gives the place where it is gathered. */
export function flyRun(run: Departure[], table: Table, pace: number): Place | undefined {
  const places = spread(run, table);
  const [king] = places;
  if (!king) return undefined;
  const { joined, gather, lift, leave, landed } = RUN_TIMES;
  const lifted = { ...king, y: king.y + table.cardHeight * 0.08, scale: LIFTED_SCALE };
  run.forEach(({ flyer, before, from }, depth) => {
    const [place, rank] = [places[depth] ?? king, ACE - depth];
    const [reached, end] = [gather + ((lift - gather) * rank) / ACE, landed - depth * LAG_MILLIS];
    const at = (millis: number, where: Place, easing: string = 'linear'): Keyframe => ({
      ...styleOf(where),
      offset: millis / end,
      easing,
    });
    const frames = [
      at(0, from, EASE),
      at(joined, place),
      at(reached, place),
      at(lift, king, 'ease-out'),
      at(leave, lifted),
      at(leave + rank * LAG_MILLIS, lifted, 'cubic-bezier(.5,0,.2,1)'),
      at(end, flyer.place),
    ];
    flyer.fly(frames, { duration: end * pace }, IN_FLIGHT + 2 * ACE + rank);
    // It keeps its order in the column until the pile reaches it, and then goes on top.
    flyer.play([{ zIndex: IN_FLIGHT + depth, offset: 0 }], { delay: reached * pace, duration: 1, fill: 'backwards' });
    if (!before.face) flyer.turnUp(0, pace);
  });
  return king;
}
