/** How long the coach takes over badly played games, on a desktop. */

import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { openGame } from '../browser.ts';
import { percentile, report, TOOL } from './support.ts';

const GAMES = 10;
const MOVES = 200;
const FIRST_SEED = 5_000_000;

interface Hint {
  plan: string[];
  alternatives: { move: string }[];
}

interface Timing {
  first: number;
  whole: number;
  longestTask: number;
}

function ask<Answer>(args: string[], input?: string): Answer {
  return JSON.parse(execFileSync(TOOL, [...args, '--json'], { encoding: 'utf8', input }));
}

/** Follows hints, but in place of every third plan makes the first move of the last alternative. */
function badGame(suits: number, seed: number): string[] {
  const line: string[] = [];
  for (let plans = 1; line.length < MOVES; plans += 1) {
    const deal = ['--suits', String(suits), '--seed', String(seed)];
    const { position } = ask<{ position: unknown }>(['replay', ...deal, '--moves', line.join(' ')]);
    const { plan, alternatives } = ask<Hint>(['hint', '--position', '-'], JSON.stringify(position));
    const slip = plans % 3 === 0 && alternatives.at(-1);
    if (plan.length === 0) break;
    line.push(...(slip ? [slip.move] : plan));
  }
  return line.slice(0, MOVES);
}

function timeReview(page: Page): Promise<Timing> {
  return page.evaluate(async () => {
    const [start, tasks] = [performance.now(), new PerformanceObserver((list) => long.push(...list.getEntries()))];
    const long: PerformanceEntry[] = [];
    const until = async (selector: string): Promise<number> => {
      while (!game.shadowRoot?.querySelector(selector)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    tasks.observe({ type: 'longtask' });
    await game.open('review');
    return {
      first: await until('[data-graph] svg'),
      whole: await until('.judgement'),
      longestTask: Math.max(0, ...long.map(({ duration }) => duration)),
    };
  });
}

export async function review(browser: Browser, origin: string): Promise<void> {
  for (const suits of [2, 4]) {
    const timings: Timing[] = [];
    for (let seed = FIRST_SEED; timings.length < GAMES; seed += 1) {
      const line = badGame(suits, seed);
      if (line.length < MOVES) continue;
      const page = await browser.newPage({ serviceWorkers: 'block' });
      const address = `${origin}/?suits=${suits}&seed=${seed}`;
      await openGame(page, address);
      await page.evaluate((moves) => Promise.all(moves.map((move) => game.play(move))), line);
      // Opened afresh, so that the solver's start is counted too.
      await openGame(page, address);
      await page.waitForLoadState('networkidle');
      timings.push(await timeReview(page));
      await page.close();
    }
    const spread = (key: keyof Timing): string => {
      const all = timings.map((timing) => timing[key]);
      return `median ${percentile(all, 0.5).toFixed(0)}, most ${Math.max(...all).toFixed(0)}`;
    };
    report(`${suits} suits: ms until the graph begins`, spread('first'));
    report(`${suits} suits: ms until ${MOVES} moves are judged`, spread('whole'));
    report(`${suits} suits: ms of the longest task, if over 50`, spread('longestTask'));
  }
}
