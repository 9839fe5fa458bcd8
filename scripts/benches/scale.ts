/** Whether years of play slow anything down. */

import { execFileSync } from 'node:child_process';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { openGame } from '../browser.ts';
import { compare, millisUntilDealt, PHONE, percentile, report, slowDown, solution } from './support.ts';

const RUNS = 9;
const MEASURES = ['Opening', 'A move and its save', 'A winning move, until its card', 'Statistics'];

function history(results: number, games: number): string {
  const example = ['run', '--quiet', '--release', '--example', 'history', '--', String(results), String(games)];
  return execFileSync('cargo', example, { encoding: 'utf8', maxBuffer: 100_000_000 });
}

async function playerWith(browser: Browser, origin: string, file: string): Promise<BrowserContext> {
  const profile = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
  const page = await profile.newPage();
  await openGame(page, origin);
  await page.evaluate((text) => game.importData(text), file);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const size = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
  report(`${file.match(/^game /gm)?.length ?? 0} saved games`, `${size} characters of storage`);
  await page.close();
  return profile;
}

/** The milliseconds until the paint after some work. */
function untilPainted(page: Page, method: 'play' | 'open', argument: string): Promise<number> {
  return page.evaluate(
    async ([name, value]) => {
      const start = performance.now();
      await game[name](value as 'stats');
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    [method, argument] as const,
  );
}

/** Gives a figure for each measure. The pauses are those of a player who looks at the table. */
async function sitting(profile: BrowserContext, origin: string, seed: number): Promise<number[]> {
  const moves = solution(seed);
  // A new tab, so that storage has to be loaded into it.
  const { page } = await slowDown(await profile.newPage());
  await openGame(page, origin);
  const opening = await millisUntilDealt(page);
  await page.waitForTimeout(3000);
  await page.evaluate((deal) => game.newGame(deal), { suits: 1 as const, seed });
  const move = await page.evaluate(
    (all) => {
      const start = performance.now();
      for (const text of all) void game.play(text);
      return (performance.now() - start) / all.length;
    },
    moves.slice(0, -1),
  );
  await page.waitForTimeout(1000);
  const win = await untilPainted(page, 'play', moves.at(-1) ?? '');
  await page.waitForTimeout(3000);
  const statistics = await untilPainted(page, 'open', 'stats');
  await page.close();
  return [opening, move, win, statistics];
}

export async function scale(browser: Browser, origin: string): Promise<void> {
  const sites = ['', 'a new player'].map((name) => ({ name, origin }));
  const phones = [
    await playerWith(browser, origin, history(20_000, 12_000)),
    await playerWith(browser, origin, history(0, 0)),
  ];
  const runs: number[][][] = phones.map(() => []);
  for (let seed = 1; seed <= RUNS; seed += 1)
    for (const [place, phone] of phones.entries()) runs[place]?.push(await sitting(phone, origin, seed));
  for (const [place, measure] of MEASURES.entries()) {
    const medians = runs.map((sittings) =>
      percentile(
        sittings.map((figures) => figures[place] ?? Number.NaN),
        0.5,
      ),
    );
    compare(measure, sites, medians, 'ms');
  }
  await Promise.all(phones.map((phone) => phone.close()));
}
