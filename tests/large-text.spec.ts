import { chromium } from '@playwright/test';
import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';
import { instrument, textFaults } from './support/in-page.ts';

const SCREENS = [
  [390, 664],
  [844, 340],
  [1366, 650],
];

for (const [what, setting, leastLabel] of [
  ['a font size of 32 px', 'defaultFontSize=32', 21],
  ['a minimum font size of 18 px', 'minimumFontSize=18', 18],
  ['a minimum font size of 24 px', 'minimumFontSize=24', 24],
]) {
  test(`with ${what}, text follows it, none overprints, and what does not fit is in the menu`, async ({ host }) => {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: [`--blink-settings=${setting}`],
    });
    const { origin } = await host();
    try {
      for (const [width, height] of SCREENS) {
        const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
        await page.addInitScript(instrument);
        const player = new Player(page, origin);
        await player.open(FIRST_DEAL);
        await expect(player.toast).toBeVisible();
        expect(await player.element.evaluate(textFaults)).toEqual([]);
        await player.click(3);
        if (height > 600) await expect(player.action('undo')).toBeVisible();
        const size = await player
          .action('menu')
          .locator('span')
          .evaluate((label) => getComputedStyle(label).fontSize);
        expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(leastLabel);
        await expect.poll(() => player.element.evaluate(textFaults), `${width}x${height}`).toEqual([]);
        for (const [name, moves] of [
          ['undo', 0],
          ['redo', 1],
        ]) {
          if (await player.action(name).isVisible()) await player.press(player.action(name));
          else await player.menu(name);
          expect((await player.state()).moves).toBe(moves);
        }
      }
    } finally {
      await browser.close();
    }
  });
}
