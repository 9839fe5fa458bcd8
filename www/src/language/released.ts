/**
 * The first release built some sentences from parts, and owners may have replaced those parts. Here is how each such
 * sentence was put together, for when they have.
 */

import type { TextKey, Values } from './catalogue.ts';

/** Gives the owner's text for a key, or else the English that it had. */
export type Part = (key: string, english?: string, values?: Values) => string;

export function fromParts(key: TextKey, english: string, values: Values, part: Part): string | undefined {
  const [family, name = ''] = key.split(/\.(?=\w+$)/);
  if (family === 'step') {
    const goal = part(`goal.${name}`, english.split('} to ')[1]);
    return part('hint.step', 'Step {step} of {steps} to {goal}', { ...values, goal });
  }
  if (family === 'review.at') {
    return part('review.place', 'Step {step} of {steps}: {finding}', {
      ...values,
      finding: part(`review.${name}`, name),
    });
  }
  switch (key) {
    case 'deal.number':
      return `${part('seed.label', 'Deal')} ${part('seed.number')}`;
    case 'stock.name':
      return `${part('stock')}, ${part('stock.left')}`;
    case 'said.dealsLeft':
      return `${part('stock.left')}.`;
    case 'share.dailyResult':
      return part('share.result', undefined, { ...values, name: part('share.daily', 'the daily Spider for {date}') });
    case 'share.helped':
      return `(${part('assisted')})`;
    case 'won.helped':
      return part('assisted');
    case 'entry.inPlay':
      return part('entry.open');
    case 'offer.leftUnplayed':
    case 'offer.restarted':
      return part('left');
    default:
      return undefined;
  }
}
