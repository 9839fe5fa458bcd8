/** `./x bench [--against COMMIT] [NAME...]`. docs/performance.md explains each measure. */

import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { growth, longGame } from './benches/endurance.ts';
import { firstPresses } from './benches/first-press.ts';
import { opening } from './benches/opening.ts';
import { relatives } from './benches/relatives.ts';
import { responsiveness, taps } from './benches/responsiveness.ts';
import { review } from './benches/review.ts';
import { scale } from './benches/scale.ts';
import { type Site, TOOL } from './benches/support.ts';
import { wasmAgainstNative } from './benches/wasm.ts';
import { winRates } from './benches/win-rates.ts';
import { launch } from './browser.ts';
import { serve } from './server.ts';

type Measure = (browser: Browser, sites: Site[]) => Promise<void>;

const { values, positionals } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });

async function inBrowser(...measures: Measure[]): Promise<void> {
  const roots: Record<string, string> = { 'this tree': 'dist' };
  if (values.against) {
    roots[values.against] = execFileSync('scripts/release.sh', [values.against], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    }).trim();
  }
  const sites = await Promise.all(
    Object.entries(roots).map(async ([name, root]) => ({ name, ...(await serve({ root, gzip: true })) })),
  );
  const browser = await launch();
  console.log(`Chromium ${browser.version()}`);
  for (const measure of measures) await measure(browser, sites);
  await Promise.all([browser, ...sites].map((open) => open.close()));
}

/** For a measure that takes the sites one after the other. */
function inTurn(measure: (browser: Browser, origin: string) => Promise<void>): Measure {
  return async (browser, sites) => {
    for (const { name, origin } of sites) {
      if (sites.length > 1) console.log(`-- ${name}`);
      await measure(browser, origin);
    }
  };
}

function forEachSuitCount(...flags: string[]): void {
  for (const suits of ['1', '2', '4']) {
    console.log(`\n${suits} suit(s)`);
    execFileSync(TOOL, ['bench', '--suits', suits, ...flags], { stdio: 'inherit' });
  }
}

const BENCHES: Record<string, () => void | Promise<void>> = {
  opening: (): Promise<void> => inBrowser(opening, firstPresses),
  input: (): Promise<void> => inBrowser(taps, inTurn(responsiveness)),
  endurance: (): Promise<void> => inBrowser(inTurn(longGame), inTurn(growth)),
  scale: (): Promise<void> => inBrowser((browser, [site]) => scale(browser, site?.origin ?? '')),
  review: (): Promise<void> => inBrowser((browser, [site]) => review(browser, site?.origin ?? '')),
  wasm: (): Promise<void> => inBrowser((browser, [site]) => wasmAgainstNative(browser, site?.origin ?? '')),
  solver: (): void => forEachSuitCount('--seeds', '1..1000', '--first-win', '--time-limit', '10'),
  relatives,
  'win-rates': winRates,
  hints: (): void => forEachSuitCount('--seeds', '9700001..9702000', '--mode', 'hint', '--threads', 'all'),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHES)) {
  const bench = BENCHES[name];
  if (!bench) {
    console.error(`x: there is no benchmark "${name}"; use ${Object.keys(BENCHES).join(', ')}`);
    process.exit(1);
  }
  console.log(`\n== ${name}`);
  await bench();
}
