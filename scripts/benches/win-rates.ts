/** Measures the figures that the games' pages lack. Each is written as it comes, so a run that is cut short can go on. */

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { GAMES, type GameName, SUIT_COUNTS } from '../../www/generated/catalogue.js';
import { readWinRates, WIN_RATES } from '../articles/win-rates.ts';
import { TOOL } from './support.ts';

const SOLVER_FLAGS = ['--seeds', '1..500', '--first-win', '--nodes', '2000000'];

/** The seeds of docs/hints.md. Slower games get fewer. */
function seedsForHints(game: GameName, suits: number): string {
  if (game === 'spider') return suits === 1 ? '9702001..9703000' : '9700001..9704000';
  if (['scorpion', 'wasp', 'simple-simon', 'mrs-mop'].includes(game)) return '9500001..9501000';
  return ['scarab', 'black-widow'].includes(game) ? '9400001..9400100' : '9400001..9400300';
}

function measure(game: GameName, suits: number, flags: string[]): [number, number] {
  const args = ['bench', '--game', game, '--suits', String(suits), '--threads', 'all', '--json', ...flags];
  const { won, winnable, deals } = JSON.parse(execFileSync(TOOL, args, { encoding: 'utf8', maxBuffer: 1e8 }));
  return [won ?? winnable, deals];
}

export function winRates(): void {
  const rates = readWinRates();
  for (const game of GAMES) {
    for (const suits of SUIT_COUNTS) {
      const players = { hints: ['--mode', 'hint', '--seeds', seedsForHints(game, suits)], solver: SOLVER_FLAGS };
      for (const [player, flags] of Object.entries(players)) {
        const name = `${game} ${suits} ${player}`;
        rates[name] ??= measure(game, suits, flags);
        console.log(`${name}: ${rates[name].join(' of ')}`);
        const lines = Object.entries(rates).map(([key, figures]) => `  "${key}": [${figures.join(', ')}]`);
        writeFileSync(WIN_RATES, `{\n${lines.sort().join(',\n')}\n}\n`);
      }
    }
  }
}
