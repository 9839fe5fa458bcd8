/** How the page answers a finger. */

import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Position } from '../../www/src/api.d.ts';
import { openGame } from '../browser.ts';
import { metric, type Phone, percentile, report, slowPhone } from './support.ts';

const TAPS = 60;
const DRAG_STEPS = 90;
const DOUBLE_TAP_MILLIS = 450;
/** The browser reports no interaction quicker than this. */
const QUICKEST_REPORTED = 16;

declare const seen: { longTasks: number[]; interactions: Map<number, number> };

function observe(): void {
  Object.assign(window, { seen: { longTasks: [], interactions: new Map() } });
  const watch = (type: string, note: (entry: PerformanceEntry & { interactionId?: number }) => void): void => {
    const observer = new PerformanceObserver((list: PerformanceObserverEntryList): void =>
      list.getEntries().forEach(note),
    );
    observer.observe({ type, durationThreshold: 16 } as PerformanceObserverInit);
  };
  watch('longtask', ({ duration }: PerformanceEntry): void => void seen.longTasks.push(duration));
  watch('event', ({ interactionId: id, duration }: PerformanceEntry & { interactionId?: number }): void => {
    if (id) seen.interactions.set(id, Math.max(duration, seen.interactions.get(id) ?? 0));
  });
}

function atRest(page: Page): Promise<unknown> {
  return page.waitForFunction((): boolean => game.shadowRoot?.getAnimations().length === 0, undefined, {
    polling: 100,
  });
}

async function pointOn(page: Page, selector: string): Promise<{ x: number; y: number }> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`nothing matches ${selector}`);
  return { x: box.x + box.width / 2, y: box.y + 8 };
}

async function longTasksIn(page: Page, work: () => Promise<void>): Promise<string> {
  await atRest(page);
  await page.evaluate((): unknown => seen.longTasks.splice(0));
  await work();
  await atRest(page);
  const tasks = await page.evaluate((): number[] => seen.longTasks);
  return tasks.length === 0
    ? 'no task over 50 ms'
    : `${tasks.length} tasks over 50 ms, the longest ${Math.max(...tasks)} ms`;
}

async function tapThroughHints(page: Page): Promise<void> {
  for (let tap = 0; tap < TAPS; tap += 1) {
    await page.evaluate((): Promise<unknown> => game.hint());
    await atRest(page);
    const { x, y } = await pointOn(page, '[data-mark=hinted]');
    await page.waitForTimeout(DOUBLE_TAP_MILLIS);
    await page.touchscreen.tap(x, y);
    await atRest(page);
  }
  const reported = await page.evaluate((): number[] => [...seen.interactions.values()]);
  const all = [...reported, ...Array<number>(Math.max(TAPS - reported.length, 0)).fill(QUICKEST_REPORTED)];
  report(
    `Tap to paint, ${TAPS} moves`,
    `median ${percentile(all, 0.5)} ms, 95th percentile ${percentile(all, 0.95)} ms`,
  );
}

async function dragLongRun(phone: Phone): Promise<void> {
  const { page, devtools } = phone;
  const [{ start }] = JSON.parse(readFileSync('crates/spider-core/tests/data/cases.json', 'utf8'));
  await page.evaluate((position: Position): Promise<void> => game.load(position), start);
  await atRest(page);
  const from = await pointOn(page, '[data-column="1"][data-card="KS"]');
  const touch = (type: 'touchStart' | 'touchMove', step: number): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: from.x + step * 3.5, y: from.y + step }] });
  let layouts = 0;
  const tasks = await longTasksIn(page, async (): Promise<void> => {
    await touch('touchStart', 0);
    const before = await metric(phone, 'LayoutCount');
    for (let step = 1; step <= DRAG_STEPS; step += 1) await touch('touchMove', step);
    layouts = (await metric(phone, 'LayoutCount')) - before;
    if ((await page.locator('[data-mark=dragged]').count()) !== 12) throw new Error('the run was not picked up');
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  report('Dragging a 12-card run', `${tasks}; ${layouts} layouts in ${DRAG_STEPS} moves`);
}

export async function responsiveness(browser: Browser, origin: string): Promise<void> {
  const phone = await slowPhone(browser);
  const { page } = phone;
  await openGame(page, `${origin}/?suits=2&seed=500003`);
  await page.evaluate((): Promise<unknown> => game.hint());
  await page.evaluate(observe);
  await tapThroughHints(page);
  await dragLongRun(phone);

  const tap = async (selector: string): Promise<void> => {
    const { x, y } = await pointOn(page, selector);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(DOUBLE_TAP_MILLIS);
    await atRest(page);
  };
  const repeat = async (times: number, selector: string): Promise<void> => {
    for (let time = 0; time < times; time += 1) await tap(selector);
  };
  report('Five new deals', await longTasksIn(page, (): Promise<void> => repeat(5, '[data-suits="4"]')));
  // After five rows the solver cannot decide this deal, so the review keeps it busy.
  await page.evaluate((): Promise<void> => game.newGame({ suits: 4, seed: 2 }));
  report('Dealing five rows', await longTasksIn(page, (): Promise<void> => repeat(5, '[data-action=deal]')));
  await tap('[data-action=menu]');
  await tap('[data-do=review]');
  const looking = page.locator('.dock', { hasText: 'Still looking' });
  await looking.waitFor();
  report(
    'The solver filling in a review',
    await longTasksIn(page, (): Promise<void> => looking.waitFor({ state: 'detached', timeout: 0 })),
  );
  await page.close();
}
