/** The same as released.ts, for the sentences that can wait. */

import type { TextKey, Values } from './catalogue.ts';
import { fromParts, type Part } from './released.ts';

export function fromLaterParts(key: TextKey, english: string, values: Values, part: Part): string | undefined {
  const [family, name = ''] = key.split(/\.(?=\w+$)/);
  if (family === 'step') {
    const goal = part(`goal.${name}`, english.split('} to ')[1]);
    return part('hint.step', 'Step {step} of {steps} to {goal}', { ...values, goal });
  }
  if (family === 'review.at') {
    const finding = part(`review.${name}`, name);
    return part('review.place', 'Step {step} of {steps}: {finding}', { ...values, finding });
  }
  switch (key) {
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
    default:
      return fromParts(key, english, values, part);
  }
}

/** The parts that are no longer messages, but for `goal.NAME`. */
export const RELEASED_PARTS = [
  'hint.step',
  'review.place',
  'review.winnable',
  'review.lost',
  'review.unknown',
  'share.daily',
];
