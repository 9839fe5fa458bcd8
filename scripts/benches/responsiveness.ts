/** How the page answers a finger. */

import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Position } from '../../www/src/api.d.ts';
import { openGame } from '../browser.ts';
import { compare, metric, type Phone, percentile, report, type Site, slowPhone } from './support.ts';

const TAPS = 60;
const DRAG_STEPS = 90;
const NEW_DEAL_MILLIS = 1400;
const CELEBRATION_MILLIS = 5500;
const DOUBLE_TAP_MILLIS = 450;
/** The browser reports no interaction quicker than this. */
const QUICKEST_REPORTED = 16;

declare const seen: { longTasks: number[]; interactions: Map<number, number> };

function observe(): void {
  Object.assign(window, { seen: { longTasks: [], interactions: new Map() } });
  const watch = (type: string, note: (entry: PerformanceEntry & { interactionId?: number }) => void): void => {
    const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
    observer.observe({ type, durationThreshold: 16 } as PerformanceObserverInit);
  };
  watch('longtask', ({ duration }) => void seen.longTasks.push(duration));
  watch('event', ({ interactionId: id, duration }) => {
    if (id) seen.interactions.set(id, Math.max(duration, seen.interactions.get(id) ?? 0));
  });
}

function atRest(page: Page): Promise<unknown> {
  return page.waitForFunction(
    () => game.shadowRoot?.getAnimations().every(({ playState }) => playState !== 'running'),
    undefined,
    {
      polling: 100,
    },
  );
}

async function pointOn(page: Page, selector: string): Promise<{ x: number; y: number }> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`nothing matches ${selector}`);
  return { x: box.x + box.width / 2, y: box.y + 8 };
}

async function longTasksIn(page: Page, work: () => Promise<void>): Promise<string> {
  await atRest(page);
  await page.evaluate(() => seen.longTasks.splice(0));
  await work();
  await atRest(page);
  const tasks = await page.evaluate((): number[] => seen.longTasks);
  return tasks.length === 0
    ? 'no task over 50 ms'
    : `${tasks.length} tasks over 50 ms, the longest ${Math.max(...tasks)} ms`;
}

async function observedPhone(browser: Browser, origin: string): Promise<Phone> {
  const phone = await slowPhone(browser);
  await openGame(phone.page, `${origin}/?suits=2&seed=500003`);
  await phone.page.evaluate(() => game.hint());
  await phone.page.evaluate(observe);
  return phone;
}

async function tapHintedCard(page: Page): Promise<void> {
  await page.evaluate(() => game.hint());
  await atRest(page);
  const { x, y } = await pointOn(page, '[data-mark=hinted]');
  await page.waitForTimeout(DOUBLE_TAP_MILLIS);
  await page.touchscreen.tap(x, y);
  await atRest(page);
}

async function tapTimes({ page }: Phone): Promise<number[]> {
  const reported = await page.evaluate(() => [...seen.interactions.values()]);
  await page.close();
  return [...reported, ...Array<number>(Math.max(TAPS - reported.length, 0)).fill(QUICKEST_REPORTED)];
}

/** The sites take turns, so that a slow spell of the machine falls on both. */
export async function taps(browser: Browser, sites: Site[]): Promise<void> {
  const phones = await Promise.all(sites.map(({ origin }) => observedPhone(browser, origin)));
  for (let tap = 0; tap < TAPS; tap += 1) for (const { page } of phones) await tapHintedCard(page);
  const times = await Promise.all(phones.map(tapTimes));
  compare(
    `Tap to paint, median of ${TAPS} moves`,
    sites,
    times.map((all) => percentile(all, 0.5)),
    'ms',
  );
  compare(
    'The same, mean',
    sites,
    times.map((all) => all.reduce((sum, time) => sum + time) / all.length),
    'ms',
  );
  compare(
    'The same, 95th percentile',
    sites,
    times.map((all) => percentile(all, 0.95)),
    'ms',
  );
}

async function dragLongRun(phone: Phone): Promise<void> {
  const { page, devtools } = phone;
  const [{ start }] = JSON.parse(readFileSync('crates/spider-core/tests/data/cases.json', 'utf8'));
  await page.evaluate((position) => game.load(position), start);
  await atRest(page);
  const from = await pointOn(page, '[data-column="1"][data-card="KS"]');
  const touch = (type: 'touchStart' | 'touchMove', step: number): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: from.x + step * 3.5, y: from.y + step }] });
  let layouts = 0;
  const tasks = await longTasksIn(page, async () => {
    await touch('touchStart', 0);
    const before = await metric(phone, 'LayoutCount');
    for (let step = 1; step <= DRAG_STEPS; step += 1) await touch('touchMove', step);
    layouts = (await metric(phone, 'LayoutCount')) - before;
    if ((await page.locator('[data-mark=dragged]').count()) !== 12) throw new Error('the run was not picked up');
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  report('Dragging a 12-card run', `${tasks}; ${layouts} layouts in ${DRAG_STEPS} moves`);
}

/** One suit, with only these columns left. */
function ending(...columns: string[]): Position {
  const up = (column: number): string[] => [...(columns[column] ?? '')].map((rank) => `${rank}S`);
  const completed = Array(8 - columns.join('').length / 13).fill('S');
  return {
    game: 'spider',
    suits: 1,
    columns: Array.from({ length: 10 }, (_, at) => ({ down: [], up: up(at) })),
    stock: [],
    completed,
  };
}

/** With sound on. The number of moves picks the celebration. */
async function rewards({ page }: Phone): Promise<void> {
  await page.evaluate(() => game.setAttribute('defaults', 'sound=on'));
  await page.keyboard.press('Shift');
  const finish = async (name: string, start: Position, before: string[]): Promise<void> => {
    await page.evaluate((position) => game.load(position), start);
    for (const move of before) await page.evaluate((text) => game.play(text), move);
    await page.waitForTimeout(NEW_DEAL_MILLIS * 2);
    const { x, y } = await pointOn(page, '[data-card="7S"][data-index="0"]');
    const tap = async (): Promise<void> => {
      await page.touchscreen.tap(x, y);
      await page.waitForTimeout(CELEBRATION_MILLIS);
    };
    report(name, await longTasksIn(page, tap));
  };
  await finish('Finishing a run', ending('3KQJT98', '765432A', 'KQJT98765', '42A'), []);
  const moves = ['2-3', '3-2'];
  for (const [place, name] of ['fireworks', 'cascade', 'pinwheel'].entries())
    await finish(`Winning, with the ${name}`, ending('KQJT98', '765432A'), moves.slice(0, place));
}

export async function responsiveness(browser: Browser, origin: string): Promise<void> {
  const phone = await observedPhone(browser, origin);
  const { page } = phone;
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
  const dealAnew = async (): Promise<void> => {
    for (let time = 0; time < 5; time += 1) {
      await page.keyboard.press('n');
      await page.waitForTimeout(NEW_DEAL_MILLIS);
      await atRest(page);
    }
  };
  report('Five new games', await longTasksIn(page, dealAnew));
  await rewards(phone);
  // After five rows the solver cannot decide this deal, so the review keeps it busy.
  await page.evaluate(() => game.newGame({ suits: 4, seed: 2 }));
  report('Dealing five rows', await longTasksIn(page, () => repeat(5, '[data-action=deal]')));
  await page.evaluate(() => game.open('review'));
  await tap('.dock [data-do=allCards]');
  const peek = async (): Promise<void> => {
    await tap('.sheet .pill.main');
    await page.locator('.dock p[aria-busy=false]', { hasText: /Seeing every card|Peeking/ }).waitFor({ timeout: 0 });
  };
  report('The solver filling in a review', await longTasksIn(page, peek));
  await page.close();
}
