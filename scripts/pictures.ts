/** `./x pictures`: redraws the icons, the tables' cloth, the pictures of the looks, the link preview and the README's screenshot. */

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SETTINGS } from '../www/generated/catalogue.js';
import { launch, openGame } from './browser.ts';
import { serve } from './server.ts';
import { writeTextures } from './textures.ts';

const FADE_MILLIS = 600;
const [browser, site] = await Promise.all([launch(), serve({ root: 'dist' })]);

/** Follows hints until one is about to finish the second run, and leaves that hint showing. */
async function aboutToFinishRun(width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await openGame(page, `${site.origin}/?suits=2&seed=600003`);
  await page.evaluate(async () => {
    for (let hint = await game.hint(); ; hint = await game.hint()) {
      const runs = game.state?.completed.length ?? 0;
      await game.play(hint.move ?? 'deal');
      if (runs > 0 && (game.state?.completed.length ?? 0) > runs) break;
    }
    await game.undo();
    await game.hint();
  });
  await page.waitForLoadState('networkidle');
  return page;
}

/** A won game of another look, as its card comes. */
async function celebrating(width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 1.5, serviceWorkers: 'block' });
  await openGame(page, `${site.origin}/?suits=2&seed=600003`);
  await page.evaluate(async () => {
    game.setAttribute('defaults', 'look=parlour clock=off');
    while (game.state?.status === 'playing') await game.play((await game.hint()).move ?? 'deal');
  });
  await page.locator('.ending .pill.watch').waitFor();
  await page.waitForTimeout(FADE_MILLIS);
  return page;
}

/** A corner of a table, with backs, numbers and a figure. */
async function lookPicture(look: string): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 960, height: 640 },
    deviceScaleFactor: 1.4,
    serviceWorkers: 'block',
  });
  await openGame(page, `${site.origin}/?suits=2&seed=1`);
  await page.evaluate((name) => game.setAttribute('defaults', `look=${name}`), look);
  await page.waitForLoadState('networkidle');
  const card = await page.locator('[data-column="4"][data-index="0"]').boundingBox();
  if (!card) throw new Error('there is no card to take a picture of');
  const clip = { x: card.x - 4, y: card.y + 14, width: 257, height: 171.5 };
  await page.screenshot({ path: `www/art/look-${look}.jpg`, quality: 72, clip });
}

await writeTextures(await browser.newPage());
for (const look of SETTINGS.find(({ name }) => name === 'look')?.choices ?? []) await lookPicture(look);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;line-height:0">${readFileSync('www/public/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}
await (await aboutToFinishRun(1200, 630)).screenshot({ path: 'www/public/preview.jpg', quality: 80 });

const picture = async (page: Page): Promise<string> =>
  `<img height="720" style="border-radius:18px" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
const shots = [await picture(await aboutToFinishRun(1280, 720)), await picture(await celebrating(390, 720))];
const sheet = await browser.newPage({ viewport: { width: 1700, height: 720 } });
await sheet.setContent(`<body style="margin:0;display:flex;gap:30px">${shots.join('')}`);
await sheet.screenshot({ path: 'docs/screenshot.jpg', quality: 85 });
await Promise.all([browser.close(), site.close()]);
