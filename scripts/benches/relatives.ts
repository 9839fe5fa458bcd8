/** The solver on Scorpion, Wasp, Simple Simon and Mrs Mop, and Freecell Solver on the same deals of Simple Simon. */

import { execFileSync, spawnSync } from 'node:child_process';
import { percentile, TOOL } from './support.ts';

const DEALS = 1000;
/** Enough for its median: a deal that takes more is among the slow ones either way. */
const MOST_STEPS = 20_000;
const PRESETS = [[], ['-l', 'the-last-mohican']];

interface Solved {
  winnable: number;
  unwinnable: number;
  unknown: number;
  wins: { median_first_moves: number };
  results: { ms: number }[];
}

function median(values: number[]): number {
  return percentile(values, 0.5);
}

function tool<T>(command: string, game: string, ...flags: string[]): T {
  const args = [command, '--game', game, '--suits', '4', '--json', ...flags];
  return JSON.parse(execFileSync(TOOL, args, { encoding: 'utf8', maxBuffer: 1e8 }));
}

function freecellSolver(input: string, flags: string[], steps: number): { millis: number; isWon: boolean } {
  const start = performance.now();
  const args = ['--game', 'simple_simon', ...flags, '-m', '-sn', '-mi', String(steps)];
  const { stdout, error } = spawnSync('fc-solve', args, { input, encoding: 'utf8' });
  if (error) throw new Error('fc-solve is missing; install Freecell Solver, as freecell-solver-bin in Debian');
  return { millis: performance.now() - start, isWon: stdout.includes('This game is solveable') };
}

export function relatives(): void {
  for (const game of ['scorpion', 'wasp', 'simple-simon', 'mrs-mop']) {
    const found = tool<Solved>('bench', game, '--seeds', `1..${DEALS}`, '--first-win', '--time-limit', '1');
    const verdicts = `${found.winnable} winnable, ${found.unwinnable} unwinnable, ${found.unknown} unknown`;
    const time = median(found.results.map(({ ms }) => ms));
    console.log(`${game}: ${verdicts}; median ${time} ms, and ${found.wins.median_first_moves} moves in a first win`);
  }
  const boards = Array.from({ length: DEALS }, (_, index) =>
    tool<{ columns: { up: string[] }[] }>('deal', 'simple-simon', '--seed', String(index + 1))
      .columns.map(({ up }) => `${up.join(' ')}\n`)
      .join(''),
  );
  for (const flags of PRESETS) {
    // A run of one step is all start-up, which is no part of solving.
    const runs = boards.map((board) => [MOST_STEPS, 1].map((steps) => freecellSolver(board, flags, steps)));
    const [whole = 0, startUp = 0] = [0, 1].map((which) => median(runs.map((pair) => pair[which]?.millis ?? 0)));
    const won = runs.filter(([run]) => run?.isWon).length;
    console.log(`${['fc-solve', ...flags].join(' ')}: ${won} won; median ${(whole - startUp).toFixed(1)} ms`);
  }
}
