/** How soon the cards are on the table. */

import type { Browser } from '@playwright/test';
import { openGame } from '../browser.ts';
import { compare, millisUntilDealt, percentile, type Site, slowPhone } from './support.ts';

const RUNS = 21;

function bytesUntilReady(): number {
  const ready = performance.getEntriesByName('ready')[0]?.startTime ?? 0;
  const fetched = performance.getEntries().filter((entry) => 'encodedBodySize' in entry && entry.startTime < ready);
  return (fetched as PerformanceResourceTiming[]).reduce((sum, entry) => sum + entry.encodedBodySize, 0);
}

async function visitTwice(browser: Browser, origin: string): Promise<{ bytes: number; first: number; again: number }> {
  const { page } = await slowPhone(browser, { serviceWorkers: 'allow' });
  await openGame(page, origin);
  const [first, bytes] = [await millisUntilDealt(page), await page.evaluate(bytesUntilReady)];
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto('about:blank');
  await openGame(page, origin);
  const again = await millisUntilDealt(page);
  await page.close();
  return { bytes, first, again };
}

/** The sites take turns, so that a slow spell of the machine falls on both. */
export async function opening(browser: Browser, sites: Site[]): Promise<void> {
  const visits = sites.map((): Awaited<ReturnType<typeof visitTwice>>[] => []);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [place, { origin }] of sites.entries()) visits[place]?.push(await visitTwice(browser, origin));
  }
  const medians = (figure: 'bytes' | 'first' | 'again'): number[] =>
    visits.map((runs) =>
      percentile(
        runs.map((run) => run[figure]),
        0.5,
      ),
    );
  compare('Gzipped bytes until playable', sites, medians('bytes'), 'bytes');
  compare(`First visit until playable, median of ${RUNS}`, sites, medians('first'), 'ms');
  compare('Return visit', sites, medians('again'), 'ms');
}
