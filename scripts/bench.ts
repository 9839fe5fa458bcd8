/** `./x bench [NAME...]`. docs/performance.md explains each measure. */

import { execFileSync } from 'node:child_process';
import type { Browser } from '@playwright/test';
import { growth, longGame } from './benches/endurance.ts';
import { opening } from './benches/opening.ts';
import { responsiveness } from './benches/responsiveness.ts';
import { TOOL } from './benches/support.ts';
import { wasmAgainstNative } from './benches/wasm.ts';
import { launch } from './browser.ts';
import { serve } from './server.ts';

type Measure = (browser: Browser, origin: string) => Promise<void>;

async function inBrowser(...measures: Measure[]): Promise<void> {
  const [browser, site] = await Promise.all([launch(), serve({ root: 'dist', gzip: true })]);
  console.log(`Chromium ${browser.version()}`);
  for (const measure of measures) await measure(browser, site.origin);
  await Promise.all([browser.close(), site.close()]);
}

function forEachSuitCount(...flags: string[]): void {
  for (const suits of ['1', '2', '4']) {
    console.log(`\n${suits} suit(s)`);
    execFileSync(TOOL, ['bench', '--suits', suits, ...flags], { stdio: 'inherit' });
  }
}

const BENCHES: Record<string, () => void | Promise<void>> = {
  opening: (): Promise<void> => inBrowser(opening),
  input: (): Promise<void> => inBrowser(responsiveness),
  endurance: (): Promise<void> => inBrowser(longGame, growth),
  wasm: (): Promise<void> => inBrowser(wasmAgainstNative),
  solver: (): void => forEachSuitCount('--seeds', '1..1000', '--first-win', '--time-limit', '10'),
  hints: (): void => forEachSuitCount('--seeds', '7000001..7000300', '--mode', 'hint', '--threads', 'all'),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES)) {
  const bench = BENCHES[name];
  if (!bench) {
    console.error(`x: there is no benchmark "${name}"; use ${Object.keys(BENCHES).join(', ')}`);
    process.exit(1);
  }
  console.log(`\n== ${name}`);
  await bench();
}
