/** Calendar dates as days since 1970, the same number everywhere on Earth. */

import type { FirstWords } from './words.ts';

export const FIRST_DAILY_YEAR = 2026;
const DAY_MILLIS = 86_400_000;

export function dayOf(year: number, month: number, date: number): number {
  return Date.UTC(year, month, date) / DAY_MILLIS;
}

/** Of a date such as `2026-03-01`. */
export function dayFromText(text: string): number | undefined {
  const day = Date.parse(`${text}T00:00Z`) / DAY_MILLIS;
  // Browsers read the 30th of February as a day in March.
  return Number.isInteger(day) && dateOf(day).toISOString().startsWith(`${text}T`) ? day : undefined;
}

/** The player's own calendar date at a moment. */
export function localDay(moment: Date = new Date()): number {
  return dayOf(moment.getFullYear(), moment.getMonth(), moment.getDate());
}

/** Read it with the UTC getters. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MILLIS);
}

/** The language in use, in the browser's region for it. So English has American dates only in America. */
export function dateLocale({ locale }: FirstWords): string {
  return new RegExp(`\\b${locale ?? 'en'}-[A-Z]{2}`).exec(navigator.languages.join())?.[0] ?? locale ?? 'en-GB';
}

export function dateText(
  words: FirstWords,
  day: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return dateOf(day).toLocaleDateString(dateLocale(words), { ...style, timeZone: 'UTC', calendar: 'gregory' });
}
