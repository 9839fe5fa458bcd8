/** Where a card's node lies. */

import type { Sprite, Table } from '#game';

export interface Place {
  x: number;
  y: number;
  scale: number;
}

export function placeOf({ x, y, scale }: Sprite, { cardWidth, cardHeight }: Table): Place {
  // Cards scale about their centres.
  return { x: x + ((scale - 1) * cardWidth) / 2, y: y + ((scale - 1) * cardHeight) / 2, scale };
}

export function styleOf({ x, y, scale }: Place): { translate: string; scale: string } {
  return { translate: `${x}px ${y}px`, scale: String(scale) };
}
