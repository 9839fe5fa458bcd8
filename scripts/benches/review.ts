/** How long the coach takes over badly played games, on a desktop. */

import type { Browser, Page } from '@playwright/test';
import { openGame } from '../browser.ts';
import { percentile, report } from './support.ts';

const GAMES = 10;
const MOVES = 200;
const FIRST_SEED = 5_000_000;

interface Timing {
  first: number;
  whole: number;
  longTasks: number;
}

/** Follows hints, but puts a move of its own before every fourth plan. Gives whether the game grew long enough. */
function playBadly(page: Page): Promise<boolean> {
  return page.evaluate(async (length) => {
    const played = (move: string): Promise<boolean> =>
      game.play(move).then(
        () => true,
        () => false,
      );
    const moves = (): number => game.state?.moves ?? 0;
    for (let plans = 1; moves() < length; plans += 1) {
      for (let pair = plans; plans % 4 === 0 && pair < plans + 100; pair += 1)
        if (await played(`${(pair % 10) + 1}-${(Math.floor(pair / 10) % 10) + 1}`)) break;
      const { plan } = await game.hint();
      if (plan.length === 0) return false;
      for (const move of plan) if (moves() < length) await game.play(move);
    }
    return true;
  }, MOVES);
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
    return { first: await until('[data-graph] svg'), whole: await until('.judgement'), longTasks: long.length };
  });
}

export async function review(browser: Browser, origin: string): Promise<void> {
  for (const suits of [2, 4]) {
    const timings: Timing[] = [];
    for (let seed = FIRST_SEED; timings.length < GAMES; seed += 1) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      const address = `${origin}/?suits=${suits}&seed=${seed}`;
      await openGame(page, address);
      if (await playBadly(page)) {
        // Opened afresh, so that the solver's start is counted too.
        await openGame(page, address);
        timings.push(await timeReview(page));
      }
      await page.close();
    }
    const spread = (key: keyof Timing): string => {
      const all = timings.map((timing) => timing[key]);
      return `median ${percentile(all, 0.5).toFixed(0)}, most ${Math.max(...all).toFixed(0)}`;
    };
    report(`${suits} suits: ms until the graph begins`, spread('first'));
    report(`${suits} suits: ms until ${MOVES} moves are judged`, spread('whole'));
    report(`${suits} suits: tasks over 50 ms`, spread('longTasks'));
  }
}
