/** Works out which cards travel between two frames, from where, and in what order. */

import type { Scene, Sprite } from '#game';
import type { Piece } from './cards.ts';
import type { Place } from './motion.ts';

export interface Flight {
  from: Place;
  /** Where a card joins the run that it leaves with. */
  via?: Place;
  delay: number;
  /** It passes over other cards. */
  isRaised: boolean;
  isDeal: boolean;
  /** Until its delay is over it lies under another card in the stock. */
  canWait?: boolean;
}

interface Context {
  placeOf: (sprite: Sprite) => Place;
  onScreen: (piece: Piece) => Place | undefined;
  /** A new game is being dealt. */
  isDealt: boolean;
}

function newDeal(scene: Scene, { placeOf }: Context): Map<number, Flight> {
  const flights = new Map<number, Flight>();
  const stock = scene.cards.find((sprite: Sprite): boolean => !sprite.column && !sprite.face);
  for (const sprite of scene.cards) {
    if (!stock || !sprite.column) continue;
    const delay = (sprite.index * scene.slots.length + sprite.column) * 10;
    flights.set(sprite.id, { from: placeOf(stock), delay, isRaised: false, isDeal: true });
  }
  return flights;
}

function changes(scene: Scene, pieces: Piece[], context: Context): Map<number, Flight> {
  const flights = new Map<number, Flight>();
  // Finished cards come king first, so each one knows the card that it lay on.
  let above: { place: Place; column: number } | undefined;
  for (const sprite of scene.cards) {
    const piece = pieces[sprite.id];
    const [before, to] = [piece?.sprite, context.placeOf(sprite)];
    if (!piece || !before || sprite.mark === 'dragged' || (to.x === piece.place?.x && to.y === piece.place.y)) continue;
    const from = context.onScreen(piece) ?? to;
    const isDeal = !before.column && !before.face && sprite.column > 0;
    const isRaised = before.column !== sprite.column || before.mark === 'dragged' || piece.flight !== undefined;
    const flight: Flight = { from, delay: isDeal ? (sprite.column - 1) * 32 : 0, isRaised, isDeal };
    if (!sprite.column && sprite.face && !before.column === !before.face) {
      const isThere = !above || sprite.index === 0 || before.column === above.column;
      flight.via = isThere || !above ? from : { ...above.place, y: above.place.y + scene.rankSize };
      flight.delay = (12 - sprite.index) * 28;
      above = { place: flight.via, column: isThere || !above ? before.column : above.column };
    }
    flights.set(sprite.id, flight);
  }
  return flights;
}

export function flightsFor(scene: Scene, pieces: Piece[], context: Context): Map<number, Flight> {
  const flights = context.isDealt ? newDeal(scene, context) : changes(scene, pieces, context);
  const dealt = [...flights.values()].filter((flight: Flight): boolean => flight.isDeal);
  const last = dealt.reduce<Flight | undefined>(
    (latest: Flight | undefined, flight: Flight): Flight => (latest && latest.delay > flight.delay ? latest : flight),
    undefined,
  );
  for (const flight of dealt) flight.canWait = flight !== last && flight.delay > 0;
  return flights;
}
