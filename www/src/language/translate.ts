/** Finds and fetches a translation. A page in English never loads this. */

import { catalogueAt } from '#files';
import addresses from '#languages';
import { LETTER_PATHS } from '../table/faces.ts';
import type { Translation } from './catalogue.ts';
import { translationOf } from './translation.ts';

/** Other languages' letters for the courts and the ace, drawn like the game's own. */
const B = 'M2.6 9.6h5c5.3 0 5.3-7.8 0-7.8h-5v16.5h5.5c5.9 0 5.9-8.7-.5-8.7';
Object.assign(LETTER_PATHS, {
  B,
  D: 'M2.4 1.8v16.5h3.4c9.4 0 9.4-16.5 0-16.5z',
  E: 'M12 1.8H2.8v16.5H12M2.8 9.8h7.8',
  H: 'M2.4 1.8v16.5M12.4 1.8v16.5M2.4 9.8h10',
  R: 'M2.6 18.3V1.8h4.8c6 0 6 9 0 9H2.6m4.8 0 5 7.5',
  V: 'm1.6 1.8 5.9 16.5 5.9-16.5',
  W: 'm.4 1.8 3.4 16.5L8 6.5l4.2 11.8 3.4-16.5',
  Kn: 'M.8 1.8v16.5M7.4 1.8 1 11m2.6-3.2 3.6 10.5M11.8 18.3V10m0 2.5c1.5-3.5 5.4-3.2 5.4.5v5.3',
  В: B,
  Д: 'M1.2 19v-3.4h13V19M3 15.6c2-3 2.2-9 2.2-13.8H12v13.8',
  К: LETTER_PATHS.K,
  Т: 'M1.6 1.8h11.8M7.5 1.8v16.5',
});

const catalogues = new Map<string, Record<string, string>>();

/** The game's language for a tag such as `de-AT` or `zh-TW`, if it has one. */
function match(wanted: string): { tag: string; locale: Intl.Locale } | undefined {
  try {
    const locale = new Intl.Locale(wanted.replaceAll('_', '-'));
    const tag = [`${locale.language}-${locale.maximize().script}`, locale.language].find(
      (name) => name === 'en' || Object.hasOwn(addresses, name),
    );
    return tag ? { tag, locale } : undefined;
  } catch {
    return undefined;
  }
}

/** For the first of the tags that the game has. Nothing means English. */
export async function translate(wanted: readonly string[]): Promise<Translation | undefined> {
  const { tag = 'en', locale } = wanted.map(match).find(Boolean) ?? {};
  const address = addresses[tag];
  if (!address || !locale) return undefined;
  const texts = catalogues.get(tag) ?? (await catalogueAt(address));
  catalogues.set(tag, texts);
  return translationOf(tag, texts, locale);
}
