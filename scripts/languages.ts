/** The catalogues in www/languages, in i18next's flat JSON: a plural form is `KEY_one`, `KEY_other` and so on. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Catalogue } from '../www/src/language/catalogue.ts';
import { FIRST_KEYS } from '../www/src/language/first-keys.ts';

export const FOLDER = 'www/languages';

export function catalogue(tag: string): Catalogue {
  return JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, 'utf8'));
}

/** Without the messages that only the games' pages show. */
function forTheGame(tag: string): Catalogue {
  return Object.fromEntries(Object.entries(catalogue(tag)).filter(([name]) => !name.startsWith('site.')));
}

/** Of a message or of one of its plural forms. */
function keyOf(name: string): string {
  return name.replace(/_\w+$/, '');
}

/** The source of all the game's words. */
export const ENGLISH = forTheGame('en');
export const TEXT_KEYS = [...new Set(Object.keys(ENGLISH).map(keyOf))];

/** What is in the first download, or all the rest. */
export function englishPart(part: 'first' | 'later'): Catalogue {
  const isFirst = (key: string): boolean =>
    FIRST_KEYS.some((entry) => (entry.endsWith('.') ? key.startsWith(entry) : key === entry));
  return Object.fromEntries(Object.entries(ENGLISH).filter(([name]) => isFirst(keyOf(name)) === (part === 'first')));
}

/** By language tag, without English. */
export function translations(): Record<string, Catalogue> {
  const tags = readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  return Object.fromEntries(tags.filter((tag) => tag !== 'en').map((tag) => [tag, forTheGame(tag)]));
}
