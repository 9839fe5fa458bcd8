/** The solver in the browser against the native one, doing the same work on the same deals. */

import { execFileSync } from 'node:child_process';
import type { Browser } from '@playwright/test';
import { GENERATED } from '../bundle.ts';
import { report, TOOL } from './support.ts';

const DEALS = 200;
const NODES = 100_000;

async function solveAll([deals, nodes]: number[]): Promise<number> {
  const glue = '/generated/spider-worker.js';
  const wasm: typeof import('#solver') = await import(glue);
  await wasm.default();
  const start = performance.now();
  for (let seed = 1; seed <= (deals ?? 0); seed += 1) wasm.solveWithin('spider', '4', String(seed), nodes ?? 0);
  return performance.now() - start;
}

export async function wasmAgainstNative(browser: Browser, origin: string): Promise<void> {
  const flags = ['bench', '--json', '--suits', '4', '--seeds', `1..${DEALS}`, '--nodes', String(NODES)];
  const { results }: { results: { ms: number }[] } = JSON.parse(execFileSync(TOOL, flags, { encoding: 'utf8' }));
  const native = results.reduce((sum, { ms }) => sum + ms, 0);

  const page = await browser.newPage();
  await page.route('**/generated/*', (route) =>
    route.fulfill({ path: `${GENERATED}/${route.request().url().split('/').pop()}` }),
  );
  await page.goto(`${origin}/manifest.webmanifest`);
  const wasm = await page.evaluate(solveAll, [DEALS, NODES]);
  report(
    `${DEALS} four-suit deals, ${NODES} nodes each`,
    `native ${native.toFixed(0)} ms, wasm ${wasm.toFixed(0)} ms: ${(wasm / native).toFixed(2)} times`,
  );
  await page.close();
}
