/** Checks a daily win by replaying it, and keeps the entries in a file, one line of JSON each. */

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dailySeed, replay } from 'spider-solitaire/replay';

export interface Entry {
  name: string;
  daily: string;
  suits: number;
  score: number;
  moves: number;
}

const LONGEST_NAME = 30;
const PLACES = 20;
/** The day is the player's own, and begins this early somewhere. */
const EARLIEST_ZONE_MILLIS = 14 * 3_600_000;

/** It throws, with the reason, unless the moves win that day's deal. The score that was sent is ignored. */
export function checked(sent: Record<string, unknown>): Entry {
  const { daily, suits, line } = sent;
  const name = typeof sent.name === 'string' ? sent.name.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  if (!name || [...name].length > LONGEST_NAME) throw new Error(`Give a name of up to ${LONGEST_NAME} letters.`);
  if (typeof daily !== 'string' || typeof suits !== 'number' || !Array.isArray(line))
    throw new Error('Send daily, suits and line, as the event spider-win gives them.');
  const seed = dailySeed(daily, suits);
  if (Date.parse(daily) > Date.now() + EARLIEST_ZONE_MILLIS) throw new Error('That day has not come yet.');
  const { status, score, moves } = replay({ suits, seed, line });
  if (status !== 'won') throw new Error('Those moves do not win that day’s deal.');
  return { name, daily: daily.trim(), suits, score, moves };
}

export class Entries {
  #file: string;
  #all: Entry[] = [];

  constructor(file: string) {
    this.#file = file;
    for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []) {
      try {
        this.#all.push(JSON.parse(line));
      } catch {
        console.error(`${file} has a line that was cut short: ${line}`);
      }
    }
  }

  add(entry: Entry): void {
    // The break comes first, so that a line which a crash has cut short spoils no other.
    appendFileSync(this.#file, `\n${JSON.stringify(entry)}`);
    this.#all.push(entry);
  }

  /** Each name's best, the highest score first. Of equal scores, the earlier. */
  best(daily: string, suits: number): Entry[] {
    const byName = new Map<string, Entry>();
    const ofDeal = this.#all.filter((entry) => entry.daily === daily && entry.suits === suits);
    for (const entry of ofDeal.sort((one, other) => other.score - one.score))
      if (!byName.has(entry.name)) byName.set(entry.name, entry);
    return [...byName.values()].slice(0, PLACES);
  }
}
