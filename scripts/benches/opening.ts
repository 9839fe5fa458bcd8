/** How soon the cards are on the table. */

import type { Browser } from '@playwright/test';
import { openGame } from '../browser.ts';
import { millisUntilDealt, percentile, report, slowPhone } from './support.ts';

const RUNS = 7;

function bytesUntilReady(): number {
  const ready = performance.getEntriesByName('ready')[0]?.startTime ?? 0;
  const fetched = performance
    .getEntries()
    .filter((entry: PerformanceEntry): boolean => 'encodedBodySize' in entry && entry.startTime < ready);
  return (fetched as PerformanceResourceTiming[]).reduce(
    (sum: number, entry: PerformanceResourceTiming): number => sum + entry.encodedBodySize,
    0,
  );
}

export async function opening(browser: Browser, origin: string): Promise<void> {
  const [first, again, bytes]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < RUNS; run += 1) {
    const { page } = await slowPhone(browser, { serviceWorkers: 'allow' });
    await openGame(page, origin);
    first.push(await millisUntilDealt(page));
    bytes.push(await page.evaluate(bytesUntilReady));
    await page.waitForFunction((): unknown => navigator.serviceWorker.controller);
    await page.goto('about:blank');
    await openGame(page, origin);
    again.push(await millisUntilDealt(page));
    await page.close();
  }
  const spread = (times: number[]): string =>
    `${percentile(times, 0.5).toFixed(0)} ms (median of ${RUNS}; worst ${percentile(times, 1).toFixed(0)})`;
  report('Gzipped bytes until playable', String(percentile(bytes, 1)));
  report('First visit, until the cards are at rest', spread(first));
  report('Return visit', spread(again));
}
