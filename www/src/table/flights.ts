/** Works out which cards travel between two frames, from where, and in what order. */

import type { Frame } from '../view.ts';
import { type Place, placeOf } from './motion.ts';
import type { Flight, Piece } from './piece.ts';

const DEAL_GAP_MILLIS = 32;

/** Only each column's last card is seen to come from the stock: fifty flights at once stutter on a phone. */
function newDeal({ cards, table }: Frame): Map<number, Flight> {
  const flights = new Map<number, Flight>();
  const stock = cards.find((sprite) => !sprite.column && !sprite.face);
  for (const sprite of cards) {
    if (!stock || !sprite.column || sprite.covered) continue;
    const delay = sprite.column * DEAL_GAP_MILLIS;
    flights.set(sprite.id, { from: placeOf(stock, table), delay, isRaised: false, isDeal: true });
  }
  return flights;
}

function changes({ cards, table }: Frame, pieces: Piece[]): Map<number, Flight> {
  const flights = new Map<number, Flight>();
  const changed = cards.filter((sprite) => sprite !== pieces[sprite.id]?.sprite && sprite.mark !== 'dragged');
  // Finished cards come king first, so each one knows the card that it lay on.
  changed.sort((one, other) => other.z - one.z);
  let above: { place: Place; column: number } | undefined;
  for (const sprite of changed) {
    const piece = pieces[sprite.id];
    const [before, to] = [piece?.sprite, placeOf(sprite, table)];
    if (!piece || !before || (to.x === piece.place?.x && to.y === piece.place.y)) continue;
    const from = piece.onScreen ?? to;
    const isDeal = !before.column && !before.face && sprite.column > 0;
    const isRaised = before.column !== sprite.column || before.mark === 'dragged' || piece.isFlying;
    const flight: Flight = { from, delay: isDeal ? (sprite.column - 1) * DEAL_GAP_MILLIS : 0, isRaised, isDeal };
    if (!sprite.column && sprite.face && !before.column === !before.face) {
      const isThere = !above || sprite.index === 0 || before.column === above.column;
      flight.via = isThere || !above ? from : { ...above.place, y: above.place.y + table.rankSize };
      flight.delay = (12 - sprite.index) * 28;
      above = { place: flight.via, column: isThere || !above ? before.column : above.column };
    }
    flights.set(sprite.id, flight);
  }
  return flights;
}

/** `isDealt` says that a new game is being dealt. */
export function flightsFor(frame: Frame, pieces: Piece[], isDealt: boolean): Map<number, Flight> {
  const flights = isDealt ? newDeal(frame) : changes(frame, pieces);
  const dealt = [...flights.values()].filter(({ isDeal }) => isDeal);
  const latest = Math.max(...dealt.map(({ delay }) => delay));
  for (const flight of dealt) flight.canWait = flight.delay < latest && flight.delay > 0;
  return flights;
}
