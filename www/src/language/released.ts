/**
 * The first release built some sentences from parts, and owners may have replaced those parts. Here is how each such
 * sentence was put together, for when they have.
 */

import type { TextKey, Values } from './catalogue.ts';

/** Gives the owner's text for a key, or else the English that it had. */
export type Part = (key: string, english?: string, values?: Values) => string;

export function fromParts(key: TextKey, _english: string, _values: Values, part: Part): string | undefined {
  switch (key) {
    case 'deal.number':
      return `${part('seed.label', 'Deal')} ${part('seed.number')}`;
    case 'stock.name':
      return `${part('stock')}, ${part('stock.left')}`;
    case 'offer.leftUnplayed':
    case 'offer.restarted':
      return part('left');
    default:
      return undefined;
  }
}
