/** The catalogues in www/languages, in i18next's flat JSON: a plural form is `KEY_one`, `KEY_other` and so on. */

import { readdirSync, readFileSync } from 'node:fs';
import type { Message } from '../www/src/language/catalogue.ts';
import { FIRST_TEXT } from '../www/src/language/en/first.ts';
import { LATER_TEXT } from '../www/src/language/en/later.ts';
import { STAGE_TEXT } from '../www/src/language/en/stages.ts';

export const FOLDER = 'www/languages';

export const ENGLISH: Record<string, Message> = Object.fromEntries(
  Object.entries({ ...FIRST_TEXT, ...LATER_TEXT }).filter(([key]) => !(key in STAGE_TEXT)),
);

/** What translators start from. */
export function englishCatalogue(): Record<string, string> {
  const forms = ([key, message]: [string, Message]): [string, string][] =>
    typeof message === 'string' ? [[key, message]] : Object.entries(message).map(([form, text]) => [`${key}_${form}`, text]);
  return Object.fromEntries(Object.entries(ENGLISH).flatMap(forms));
}

/** By language tag, without English. */
export function translations(): Record<string, Record<string, string>> {
  const tags = readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  return Object.fromEntries(
    tags.filter((tag) => tag !== 'en').map((tag) => [tag, JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, 'utf8'))]),
  );
}
