/** How often the computer wins each game, as `./x bench win-rates` has measured it. */

import { readFileSync } from 'node:fs';

/** Wins and deals, by a name such as `scorpion 4 hints` or `spider 2 solver`. */
export type WinRates = Record<string, [won: number, deals: number]>;

export const WIN_RATES = 'www/win-rates.json';

export function readWinRates(): WinRates {
  return JSON.parse(readFileSync(WIN_RATES, 'utf8'));
}
