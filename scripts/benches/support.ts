/** The slow phone that the page is measured on. */

import { execFileSync } from 'node:child_process';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';

export const TOOL = `${process.env.CARGO_TARGET_DIR ?? 'target'}/release/spider`;

export interface Phone {
  page: Page;
  devtools: CDPSession;
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export async function slowPhone(browser: Browser, options: BrowserContextOptions = {}): Promise<Phone> {
  return slowDown(await browser.newPage({ ...PHONE, serviceWorkers: 'block', ...options }));
}

export async function slowDown(page: Page): Promise<Phone> {
  const devtools = await page.context().newCDPSession(page);
  const bytesPerSecond = 1_600_000 / 8;
  const network = {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  };
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devtools.send('Performance.enable');
  // The mark falls after the first frame with cards in it. They appear in place, so they are then at rest.
  await page.addInitScript(() => {
    addEventListener('spider-ready', () => {
      performance.mark('ready');
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (): void => void performance.mark('dealt');
        port2.postMessage(0);
      });
    });
  });
  return { page, devtools };
}

export async function millisUntilDealt(page: Page): Promise<number> {
  return (
    await page.waitForFunction((): number | undefined => performance.getEntriesByName('dealt')[0]?.startTime)
  ).jsonValue() as Promise<number>;
}

export async function metric({ devtools }: Phone, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((entry) => entry.name === name)?.value ?? Number.NaN;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function report(measure: string, result: string): void {
  console.log(`${measure.padEnd(48)}${result}`);
}

/** This tree comes first, then the commit that it is compared with, if any. */
export interface Site {
  name: string;
  origin: string;
}

/** One figure for each site, and their ratio. */
export function compare(measure: string, sites: Site[], figures: number[], unit: string): void {
  const [ours = 0, theirs] = figures;
  const against =
    theirs === undefined ? '' : `; ${sites[1]?.name} ${theirs.toFixed(0)} ${unit}; ratio ${(ours / theirs).toFixed(2)}`;
  report(measure, `${ours.toFixed(0)} ${unit}${against}`);
}

/** The moves that win a one-suit deal. */
export function solution(seed: number): string[] {
  const flags = ['solve', '--suits', '1', '--seed', String(seed), '--nodes', '600000', '--json'];
  return JSON.parse(execFileSync(TOOL, flags, { encoding: 'utf8' })).moves;
}
