import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const TOOL = `${process.env.CARGO_TARGET_DIR ?? 'target'}/release/spider`;
const data = (name) => JSON.parse(readFileSync(`crates/spider-core/tests/data/${name}.json`, 'utf8'));

export const CASES = data('cases');
export const DEALS = data('deals');
/** A late position or a whole game. */
export const played = (name) => data('play').find((entry) => entry.name === name);
export const position = (name) => structuredClone(CASES.find((entry) => entry.name === name).start);

/** Runs the `spider` tool on a numbered deal. */
export function spider(command, { game = 'spider', suits = 1, seed }, ...flags) {
  const args = [command, '--game', game, '--suits', suits, '--seed', seed, '--json', ...flags].map(String);
  return JSON.parse(execFileSync(TOOL, args, { encoding: 'utf8' }));
}

/** The moves of following hints from a position. */
export function hintsFrom(start) {
  const input = JSON.stringify(start);
  return JSON.parse(execFileSync(TOOL, ['autoplay', '--position', '-', '--json'], { input, encoding: 'utf8' })).moves;
}

export const puzzle = (number) =>
  JSON.parse(execFileSync(TOOL, ['puzzle', '--number', String(number), '--json'], { encoding: 'utf8' }));

export function solve(deal) {
  const { verdict, moves } = spider('solve', deal, '--nodes', 600_000);
  if (verdict !== 'winnable') throw new Error(`the solver says ${verdict} for ${JSON.stringify(deal)}`);
  return moves;
}

/** The first seed whose deal passes a test, so that tests outlive changes to the solver. */
export function firstSeed(deal, passes) {
  for (let seed = 1; seed < 200; seed += 1) if (passes({ ...deal, seed })) return { ...deal, seed };
  throw new Error('no seed passes');
}

export const winnable = (deal) =>
  firstSeed(deal, (next) => spider('solve', next, '--nodes', 100_000).verdict === 'winnable');

export function parseMove(move) {
  const [from, to, count] = move.split(/[-:]/).map(Number);
  return { from, to, count };
}

const spades = (ranks) => [...ranks].map((rank) => `${rank}S`);

/** One suit, six runs done. `5-4:1` finishes a run too early and leaves too few cards ever to deal. */
export function trap() {
  const start = position('too few cards ever to deal');
  start.columns[3].up = spades('KQJT98765432');
  start.columns[4].up = spades('A');
  start.completed.pop();
  return start;
}

/** One suit, everything face up, with these columns left. */
export function endgame(...columns) {
  const all = Array.from({ length: 10 }, (_, index) => ({ down: [], up: spades(columns[index] ?? '') }));
  return {
    game: 'spider',
    suits: 1,
    columns: all,
    stock: [],
    completed: Array(8 - columns.join('').length / 13).fill('S'),
  };
}
