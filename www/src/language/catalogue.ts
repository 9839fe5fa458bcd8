/** The shape of a language's messages. `languages/en.json` gives the keys. */
import type { TextKey } from '../../generated/text-keys.js';
import type { FIRST_KEYS } from './first-keys.ts';

export type { TextKey };

type FirstEntry = (typeof FIRST_KEYS)[number];

/** What can be said before the later views have loaded. */
export type FirstKey = Extract<TextKey, FirstEntry | `${Extract<FirstEntry, `${string}.`>}${string}`>;

/** In i18next's flat JSON: a plural form is `KEY_one`, `KEY_other` and so on. */
export type Catalogue = Record<string, string>;
/** Gives a card, a run or a suit in the grammatical form that a sentence asks for. */
export type Name = (form?: string) => string;
export type Values = Record<string, string | number | Name>;

export interface Translation {
  /** Of the catalogue. */
  tag: string;
  /** For numbers and dates: the tag that was asked for, with its region. */
  locale: string;
  isRightToLeft: boolean;
  find(key: string, count: number): string | undefined;
}
