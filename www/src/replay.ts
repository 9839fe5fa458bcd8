/** The package's DOM-free export, for checking a result in Node. */

import { readFileSync } from 'node:fs';
import { solver } from '#assets';
import bind from '#bind-solver';
import { dayFromText } from './language/dates.ts';
import type { Entry, Replayed } from './replay-api.d.ts';

const wasm = bind();
wasm.initSync({ module: readFileSync(solver) });

export function replay({ game = 'spider', suits = 1, seed, relaxed = false, line }: Entry): Replayed {
  const moves = Array.isArray(line) ? line.join(' ') : line;
  if (typeof moves !== 'string') throw new TypeError('line must be a list of moves or a string');
  if (moves.length > 1_000_000) throw new RangeError('line is longer than 1,000,000 characters');
  if (typeof relaxed !== 'boolean') throw new TypeError('relaxed must be true or false');
  return JSON.parse(wasm.replay(String(game), String(suits), String(seed), relaxed, moves));
}

export function dailySeed(date: string, suits: number = 1): number {
  const day = typeof date === 'string' ? dayFromText(date) : undefined;
  if (day === undefined) throw new TypeError('date must be text such as 2026-03-01');
  return wasm.dailySeed(day, String(suits));
}
