/** The solver on Scorpion, Wasp, Simple Simon and Mrs Mop, and Freecell Solver on the same deals of Simple Simon. */

import { execFileSync, spawnSync } from 'node:child_process';
import { percentile, TOOL } from './support.ts';

const DEALS = 1000;
/** Enough for its median: a deal that takes more is among the slow ones either way. */
const MOST_STEPS = 20_000;
const RUNS = 3;
const SLOW_MILLIS = 15;
const PRESETS = [[], ['-l', 'the-last-mohican']];

interface Solved {
  winnable: number;
  unwinnable: number;
  unknown: number;
  wins: { median_first_moves: number };
  results: { ms: number }[];
}

interface Timed {
  millis: number;
  output: string;
}

function median(values: number[]): number {
  return percentile(values, 0.5);
}

function tool<T>(command: string, game: string, ...flags: string[]): T {
  const args = [command, '--game', game, '--suits', '4', '--json', ...flags];
  return JSON.parse(execFileSync(TOOL, args, { encoding: 'utf8', maxBuffer: 1e8 }));
}

/** The least of a few runs, since whatever else the machine does can only add to a time. */
function timed(program: string, args: string[], input: string): Timed {
  let [millis, output] = [Number.POSITIVE_INFINITY, ''];
  for (let run = 0; run < RUNS && (run === 0 || millis < SLOW_MILLIS); run += 1) {
    const start = performance.now();
    const { stdout, error } = spawnSync(program, args, { input, encoding: 'utf8' });
    if (error) throw new Error(`${program} is missing; Freecell Solver is freecell-solver-bin in Debian`);
    [millis, output] = [Math.min(millis, performance.now() - start), stdout];
  }
  return { millis, output };
}

/** Each solver takes each deal in turn, and is timed in the same way. */
function race(): void {
  const solvers = [
    { name: 'spider solve', program: TOOL, win: /"winnable"/, flags: null },
    ...PRESETS.map((flags) => ({
      name: ['fc-solve', ...flags].join(' '),
      program: 'fc-solve',
      win: /is solveable/,
      flags,
    })),
  ].map((solver) => ({ ...solver, won: 0, times: [] as number[] }));
  for (let seed = 1; seed <= DEALS; seed += 1) {
    const deal = tool<{ columns: { up: string[] }[] }>('deal', 'simple-simon', '--seed', String(seed));
    const board = deal.columns.map(({ up }) => `${up.join(' ')}\n`).join('');
    for (const solver of solvers) {
      const { program, flags } = solver;
      const args = flags
        ? ['--game', 'simple_simon', ...flags, '-m', '-sn', '-mi']
        : ['solve', '--position', '-', '--first-win', '--json', '--nodes'];
      const run = (steps: number): Timed =>
        timed(program, [...args, String(steps)], flags ? board : JSON.stringify(deal));
      // A run of one step is all start-up, which is no part of solving.
      const [whole, startUp] = [run(MOST_STEPS), run(1)];
      solver.times.push(whole.millis - startUp.millis);
      solver.won += Number(solver.win.test(whole.output));
    }
  }
  for (const { name, won, times } of solvers) console.log(`${name}: ${won} won; median ${median(times).toFixed(2)} ms`);
}

export function relatives(): void {
  for (const game of ['scorpion', 'wasp', 'simple-simon', 'mrs-mop']) {
    const found = tool<Solved>('bench', game, '--seeds', `1..${DEALS}`, '--first-win', '--time-limit', '1');
    const verdicts = `${found.winnable} winnable, ${found.unwinnable} unwinnable, ${found.unknown} unknown`;
    const time = median(found.results.map(({ ms }) => ms));
    console.log(`${game}: ${verdicts}; median ${time} ms, and ${found.wins.median_first_moves} moves in a first win`);
  }
  race();
}
