import type { Words } from './words.ts';

/** `narrow` leaves out the "and" where the language allows. */
export function listText({ locale }: Words, items: (string | number)[], style: 'long' | 'narrow' = 'long'): string {
  if (locale) return new Intl.ListFormat(locale, { style }).format(items.map(String));
  // English needs no Intl, whose first use would hold up a deal on a slow phone.
  if (style === 'narrow' || items.length < 2) return items.join(', ');
  return `${items.slice(0, -1).join(', ')}${items.length > 2 ? ',' : ''} and ${items.at(-1)}`;
}
