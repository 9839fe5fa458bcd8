/**
 * `scripts/run sample SITE` plays a short history on a built site, and prints what it stored, exported and showed in
 * Statistics. The tests hold every later release to such a sample of each earlier one.
 */
import type { Page } from '@playwright/test';
import type { NewGameOptions } from '../www/src/api.d.ts';
import { solution } from './benches/support.ts';
import { launch, openGame } from './browser.ts';
import { serve } from './server.ts';

/** The first two releases order results by the second. */
async function play(page: Page, deal: NewGameOptions | undefined, moves: string[]): Promise<void> {
  if (deal) await page.evaluate((options) => game.newGame(options), deal);
  for (const [place, move] of moves.entries()) {
    await page.evaluate((text) => game.play(text), move);
    if (place === 0) await page.waitForTimeout(1100);
  }
}

async function playHistory(page: Page): Promise<void> {
  const spider = (seed: number): NewGameOptions => ({ game: 'spider', suits: 1, seed });
  for (const seed of [1, 2]) await play(page, spider(seed), solution(seed));
  await play(page, spider(3), [...solution(3).slice(0, 12), 'deal', 'deal', 'deal']);
  await play(page, spider(4), ['deal']);
  await page.evaluate(() => game.undo());
  await play(page, undefined, solution(4));
  await page.evaluate((options) => game.newGame(options).then(() => game.check?.()), spider(5));
  await play(page, undefined, solution(5));
  await play(page, spider(6), solution(6));
  for (const seed of [7, 8]) await play(page, { game: 'spiderette', suits: 2, seed }, ['deal']);
  await play(page, { game: 'spider', suits: 1, daily: '2026-12-24' }, ['deal']);
  await play(page, spider(9), ['deal', 'deal']);
  // For the reviews of the games that have ended.
  await page.waitForTimeout(20_000);
}

function readStorage(): Record<string, unknown> {
  const values = (storage: Storage): Record<string, string> =>
    Object.fromEntries(Object.entries(storage).map(([key, value]) => [key.replace('spider:default:', ''), value]));
  return { storage: values(localStorage), tab: values(sessionStorage) };
}

/** Each entry as its key and its value. */
async function readJournal(): Promise<[string, string][]> {
  const answer = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await answer(indexedDB.open('spider:default:journal'));
  if (database.objectStoreNames.length === 0) return [];
  const entries = database.transaction('entries').objectStore('entries');
  const [names, values] = await Promise.all([answer(entries.getAllKeys()), answer(entries.getAll())]);
  return names.map((name, place) => [String((name as unknown[])[2]), values[place]]);
}

async function readFigures(page: Page): Promise<Record<string, string>> {
  await page.locator('[data-action=menu]').click();
  await page.locator('[data-do=stats]').click();
  await page.locator('.figures dd').first().waitFor();
  const texts = await page
    .locator('.figures > div')
    .evaluateAll((all) => all.map(({ children }) => [...children].map((part) => part.textContent)));
  return Object.fromEntries(texts);
}

const [server, browser] = await Promise.all([serve({ root: process.argv[2] ?? 'dist' }), launch()]);
const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
await openGame(page, server.origin);
await playHistory(page);
const figures = await readFigures(page);
const [stats, file] = await page.evaluate(() => Promise.all([game.getStats?.(), game.exportData()]));
const sample = {
  ...(await page.evaluate(readStorage)),
  journal: await page.evaluate(readJournal),
  file,
  figures,
  stats,
};
console.log(JSON.stringify(sample, null, 2));
await Promise.all([browser.close(), server.close()]);
