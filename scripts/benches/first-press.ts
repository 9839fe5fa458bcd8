/** How long the menu and a hint take, for a player who asks as soon as the table is playable. */
import type { Browser } from '@playwright/test';
import { compare, percentile, type Site, slowPhone } from './support.ts';

const RUNS = 7;

/** The button, and what shows that it has been answered. */
const PRESSES = { menu: '.sheet', hint: '[data-mark=hinted]' };

/** Runs in the page, so that no message to the browser is part of the time. */
function pressWhenPlayable([action, answer]: [string, string]): void {
  const afterPaint = (work: () => void): number => requestAnimationFrame(() => setTimeout(work));
  addEventListener('spider-ready', ({ target }) => {
    const root = (target as Element).shadowRoot;
    if (!root) return;
    const answered = new MutationObserver(() => {
      if (!root.querySelector(answer)) return;
      answered.disconnect();
      afterPaint(() => performance.measure('waited', 'pressed'));
    });
    answered.observe(root, { subtree: true, childList: true, attributeFilter: ['data-mark'] });
    afterPaint(() => {
      performance.mark('pressed');
      root.querySelector<HTMLElement>(`[data-action=${action}]`)?.click();
    });
  });
}

async function millisWaited(browser: Browser, origin: string, press: [string, string]): Promise<number> {
  const { page } = await slowPhone(browser);
  await page.addInitScript(pressWhenPlayable, press);
  await page.goto(`${origin}/?suits=2&seed=500003`);
  const waited = await page.waitForFunction(() => performance.getEntriesByName('waited')[0]?.duration, undefined, {
    polling: 500,
  });
  const millis = Number(await waited.jsonValue());
  await page.close();
  return millis;
}

/** The sites take turns, so that a slow spell of the machine falls on both. */
export async function firstPresses(browser: Browser, sites: Site[]): Promise<void> {
  for (const press of Object.entries(PRESSES)) {
    const times = sites.map((): number[] => []);
    for (let run = 0; run < RUNS; run += 1) {
      for (const [place, { origin }] of sites.entries()) times[place]?.push(await millisWaited(browser, origin, press));
    }
    compare(
      `First ${press[0]}, median of ${RUNS}`,
      sites,
      times.map((all) => percentile(all, 0.5)),
      'ms',
    );
  }
}
