/** `./x pictures`: redraws the icons, the tables' cloth, the pictures of the looks, the link preview and the README's screenshot. */

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SETTINGS } from '../www/generated/catalogue.js';
import { launch, openGame } from './browser.ts';
import { serve } from './server.ts';
import { writeTextures } from './textures.ts';

const [browser, site] = await Promise.all([launch(), serve({ root: 'dist' })]);

async function gameInProgress(width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await openGame(page, `${site.origin}/?suits=2&seed=600003`);
  await page.evaluate(async () => {
    const isFarEnough = (): boolean => (game.state?.completed.length ?? 0) > 1 || (game.state?.stock ?? 0) < 20;
    while (!isFarEnough()) await game.play((await game.hint()).move ?? 'deal');
    for (let moves = 0; moves < 14; moves += 1) await game.play((await game.hint()).move ?? 'deal');
  });
  // A hint's plan may still be showing.
  await page.reload();
  await page.waitForLoadState('networkidle');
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
await (await gameInProgress(1200, 630)).screenshot({ path: 'www/public/preview.jpg', quality: 80 });

const shots = [await gameInProgress(1280, 844), await gameInProgress(390, 844)].map(async (page) => {
  return `<img style="border-radius:18px" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
});
const sheet = await browser.newPage({ viewport: { width: 1700, height: 844 } });
await sheet.setContent(`<body style="margin:0;display:flex;gap:30px">${(await Promise.all(shots)).join('')}`);
await sheet.screenshot({ path: 'docs/screenshot.jpg', quality: 85 });
await Promise.all([browser.close(), site.close()]);
