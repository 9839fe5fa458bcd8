import type { Words } from './words.ts';

/** `narrow` leaves out the "and" where the language allows. */
export function listText({ locale }: Words, items: (string | number)[], style: 'long' | 'narrow' = 'long'): string {
  return new Intl.ListFormat(locale ?? 'en', { style }).format(items.map(String));
}
