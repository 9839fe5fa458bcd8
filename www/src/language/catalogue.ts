/** The shape of a language's messages. English gives the keys. */

import type { FIRST_TEXT } from './en/first.ts';
import type { LATER_TEXT } from './en/later.ts';

export type TextKey = keyof typeof FIRST_TEXT | keyof typeof LATER_TEXT;
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Values = Record<string, string | number>;
export type Say = (key: TextKey, values?: Values) => string;

export interface Translation {
  /** For numbers and dates: the tag that was asked for, with its region. */
  locale: string;
  isRightToLeft: boolean;
  find(key: string, count: number): string | undefined;
}
