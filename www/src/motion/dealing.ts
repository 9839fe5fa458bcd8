/** Cards that come from the stock: a row, or a whole new game. */

import type { Place } from '../table/place.ts';
import { type Flyer, IN_FLIGHT } from './flyer.ts';

/** From one card to the next. */
export const ROW_GAP_MILLIS = 32;
export const GAME_GAP_MILLIS = 15;
/** So many cards of a new game are sent off in one task. */
const AT_A_TIME = 3;
/** A card turns up as it nears its place. */
const TURN_AFTER_MILLIS = 60;

function send(flyer: Flyer, from: Place, delay: number, pace: number): void {
  flyer.glide(from, delay, pace, IN_FLIGHT + flyer.sprite.z);
  flyer.turnUp(delay + TURN_AFTER_MILLIS, pace);
}

/** The last card lies in the stock until its turn, and so stands for those that are waiting out of sight. */
export function dealRow(row: [Flyer, Place][], pace: number): void {
  const last = Math.max(...row.map(([{ sprite }]) => sprite.column));
  for (const [flyer, from] of row) {
    const { column, focused } = flyer.sprite;
    const delay = (column - 1) * ROW_GAP_MILLIS;
    // A card that is out of sight cannot have the focus.
    if (focused || delay === 0 || column === last) send(flyer, from, delay, pace);
    else
      setTimeout(
        flyer.wait(() => send(flyer, from, 0, pace)),
        delay * pace,
      );
  }
}

/** Row by row, as a hand would. */
export function dealGame(flyers: Flyer[], stock: Place, pace: number): void {
  const cards = flyers.filter(({ sprite }) => sprite.column > 0);
  cards.sort(({ sprite: one }, { sprite: other }) => one.index - other.index || one.column - other.column);
  for (let first = 0; first < cards.length; first += AT_A_TIME) {
    const launches = cards.slice(first, first + AT_A_TIME).map((flyer, place) => {
      if (!flyer.sprite.focused) return flyer.wait(() => send(flyer, stock, place * GAME_GAP_MILLIS, pace));
      send(flyer, stock, (first + place) * GAME_GAP_MILLIS, pace);
      return undefined;
    });
    setTimeout(
      () => {
        for (const launch of launches) launch?.();
      },
      first * GAME_GAP_MILLIS * pace,
    );
  }
}
