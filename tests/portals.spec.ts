/** What a games portal asks: when play starts and stops, and that nothing gets in the way of its ads. */

import { framed, GAME, test } from './support/embeds.ts';
import { expect, PHONE } from './support/fixtures.ts';
import { position, trap } from './support/tool.ts';

const withSlots = (slots) => GAME.replace('><', `>${slots}<`);

/** Lists `spider-playing` and the start of each break in `told`. A break lasts until `endBreak()`. */
function asPortal(game) {
  window.told = [];
  game.addEventListener('spider-playing', ({ detail }) => told.push(detail.playing));
  game.addEventListener('spider-before-start', ({ detail }) => {
    told.push('break');
    detail.waitUntil(new Promise((resolve) => Object.assign(window, { endBreak: resolve })));
  });
}

test('spider-playing begins at the first input, and stops for a panel, a pause, a break and an ending', async ({
  embed,
  page,
}) => {
  const player = await embed(GAME);
  await player.ready();
  await player.element.evaluate(asPortal);
  const tells = async (act, ...news) => {
    await act();
    await expect.poll(() => page.evaluate(() => told)).toEqual(news);
    await page.evaluate(() => told.splice(0));
  };
  await tells(() => player.call('open', 'stats').then(() => page.keyboard.press('Escape')));
  await tells(() => player.move('3-2:1', 'mouse'), true);
  await tells(() => player.move('deal', 'mouse'));
  await tells(() => player.press(player.action('menu')), false);
  await tells(() => player.press(player.find('.sheet .close')), true);
  await tells(() => player.call('pause'), false);
  await tells(() => player.call('resume'), true);
  await tells(() => player.call('open', 'puzzles').then(() => player.find('[data-verdict=open]').waitFor()), false);
  await tells(() => player.choose('Done').then(() => player.move('deal', 'mouse')), true);
  await tells(() => player.press(player.action('new')), false, 'break');
  await tells(() => page.evaluate(() => endBreak()));
  await tells(() => player.move('deal', 'mouse'), true);
  await tells(() => player.menu('restart'), false, 'break');
  await tells(() => page.evaluate(() => endBreak()).then(() => player.move('deal', 'mouse')), true);
  await tells(() => player.call('load', trap()), false);
  await tells(() => player.move('5-4:1', 'mouse'), true, false);
  await tells(() => player.press(player.action('undo')), true);
  await tells(() => player.call('load', position('the last run wins')), false);
  const { length } = (await player.state()).columns[1].up;
  await tells(() => player.move(`2-1:${length}`, 'mouse'), true, false);
});

test('the frame tells of playing too', async ({ embed, files }) => {
  const { page, player } = await framed(embed, files, 'suits=2&seed=1');
  await player.press(player.action('deal'));
  await expect
    .poll(() => page.evaluate(() => heard.filter(({ event }) => event === 'spider-playing')))
    .toMatchObject([{ detail: { playing: true } }]);
});

test('in a break the owner’s game wins, and a panel waits', async ({ embed, page }) => {
  const player = await embed(GAME);
  await player.ready();
  await player.element.evaluate(asPortal);
  const inBreak = async (act) => {
    await player.press(player.action('new'));
    await act();
    await expect(player.find('.cover')).toBeVisible();
    await expect(player.find('.sheet')).toHaveCount(0);
    await page.evaluate(() => endBreak());
    await expect(player.find('.cover')).toBeHidden();
    return player.state();
  };
  const daily = '2026-03-01';
  expect(await inBreak(() => player.call('newGame', { daily }))).toMatchObject({ daily });
  expect(await inBreak(() => player.element.evaluate((game) => game.setAttribute('seed', 9)))).toMatchObject({
    seed: 9,
  });
  const refused = await inBreak(() => expect(player.call('newGame', { suits: 3 })).rejects.toThrow());
  expect(refused.seed).not.toBe(9);
  expect((await inBreak(() => player.call('open', 'stats'))).seed).not.toBe(refused.seed);
  await expect(player.find('.sheet h2')).toHaveText('Statistics');
  await page.keyboard.press('Escape');
  await inBreak(() => player.call('open', 'lesson'));
  await expect.poll(async () => (await player.state()).activity).toBe('lesson');
});

test.describe('on a phone held sideways', () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 340 } });
  const FILL = '<style>body{margin:0}spider-solitaire{height:100vh}</style>';

  test('an ad has all the room, and no tip covers the logo', async ({ embed, page }) => {
    const ad =
      '<div slot="pause"><div style="width:336px;height:280px"></div><button style="height:44px">Skip</button></div>';
    const player = await embed(FILL + withSlots(`${ad}<b slot="logo">Our logo</b>`));
    await expect(player.toast).toBeVisible();
    const [tip, logo] = await Promise.all([player.toast, page.getByText('Our logo')].map((one) => one.boundingBox()));
    const isApart = (start, size) => tip[start] + tip[size] <= logo[start] || logo[start] + logo[size] <= tip[start];
    expect(isApart('x', 'width') || isApart('y', 'height')).toBe(true);
    await player.call('pause');
    await expect(page.getByRole('button', { name: 'Skip' })).toBeInViewport({ ratio: 1 });
  });

  test('a player who only drags wakes the sound at the end of a touch', async ({ embed, page }) => {
    await page.addInitScript(() => {
      window.wokenIn = [];
      window.AudioContext = class extends AudioContext {
        get state() {
          return 'suspended';
        }
        async resume() {
          wokenIn.push('woken');
        }
      };
      addEventListener('touchend', () => wokenIn.push('touch begins to end'), true);
      addEventListener('touchend', () => wokenIn.push('touch has ended'));
    });
    const player = await embed(FILL + GAME.replace('>', ' defaults="sound=on">'));
    await player.ready();
    await player.move('3-2:1', 'finger');
    await expect.poll(() => page.evaluate(() => wokenIn.join())).toMatch(/begins to end,woken,touch has ended/);
  });
});
