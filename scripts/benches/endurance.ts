/** Whether a long game or a long sitting slows anything down. */

import type { Browser, Page } from '@playwright/test';
import { openGame } from '../browser.ts';
import { metric, millisUntilDealt, percentile, report, slowPhone } from './support.ts';

/** In this deal a four can pass between two fives for ever. Gives the milliseconds that each move takes. */
function shuttle(page: Page, moves: number): Promise<number> {
  return page.evaluate((count) => {
    const start = performance.now();
    for (let move = 0; move < count; move += 1) void game.play(move % 2 ? '8-7:1' : '7-8:1');
    return (performance.now() - start) / count;
  }, moves);
}

export async function longGame(browser: Browser, origin: string): Promise<void> {
  for (const [name, moves] of [
    ['A new game', 0],
    ['A game of 5,000 moves', 5000],
  ] as const) {
    const { page } = await slowPhone(browser, { reducedMotion: 'reduce', serviceWorkers: 'allow' });
    await openGame(page, `${origin}/?suits=2&seed=1`);
    await page.evaluate(() => game.play('4-7'));
    await shuttle(page, moves);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [starts, plays]: [number[], number[]] = [[], []];
    for (let run = 0; run < 5; run += 1) {
      await openGame(page, origin);
      starts.push(await millisUntilDealt(page));
      await page.evaluate(() => game.hint());
      plays.push(await shuttle(page, 20));
    }
    const size = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
    const figures = `move and save ${percentile(plays, 0.5).toFixed(1)} ms, start ${percentile(starts, 0.5).toFixed(0)} ms`;
    report(name, `${figures}, storage ${size} characters`);
    await page.close();
  }
}

export async function growth(browser: Browser, origin: string): Promise<void> {
  const phone = await slowPhone(browser);
  const { page, devtools } = phone;
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const keepMemory = async (
      module: WebAssembly.Module,
      imports: WebAssembly.Imports,
    ): Promise<WebAssembly.Instance> => {
      const instance = await instantiate(module, imports);
      Object.assign(window, { memory: instance.exports.memory });
      return instance;
    };
    Object.assign(WebAssembly, { instantiate: keepMemory });
  });
  await openGame(page, origin);
  for (let played = 50; played <= 200; played += 50) {
    await page.evaluate(async () => {
      for (let round = 0; round < 50; round += 1) {
        await game.newGame({ suits: 4 });
        for (let row = 0; row < 3; row += 1) await game.play('deal');
        await game.play((await game.hint()).move ?? 'deal');
      }
    });
    await page.waitForFunction(() => game.shadowRoot?.getAnimations().length === 0);
    await devtools.send('HeapProfiler.collectGarbage');
    const [heap, nodes] = [await metric(phone, 'JSHeapUsedSize'), await metric(phone, 'Nodes')];
    const wasm = await page.evaluate<number>('memory.buffer.byteLength');
    report(
      `After ${played} games`,
      `JS heap ${(heap / 1e6).toFixed(2)} MB, wasm ${(wasm / 1e6).toFixed(2)} MB, ${nodes} DOM nodes`,
    );
  }
  await page.close();
}
