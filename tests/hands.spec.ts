import { expect, FIRST_DEAL, html, Player, test } from './support/fixtures.ts';
import { played, position } from './support/tool.ts';

const centre = async (locator) =>
  locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  test.beforeEach(async ({ player }) => {
    await player.open(FIRST_DEAL);
    await player.call('hint');
  });

  test('a mixed sequence is dragged in one gesture, and one Undo takes it back', async ({ player }) => {
    await player.call('load', played('a mixed sequence').position);
    const before = await player.state();
    await player.move('2-3:9', 'finger');
    const { columns } = await player.state();
    expect(columns).toEqual(
      before.columns.with(1, { down: 0, up: [] }).with(2, { down: 2, up: ['TS', ...before.columns[1].up] }),
    );
    expect((await player.events('move')).map(({ moves }) => moves)).toEqual([1, 2, 3, 4, 5]);
    await player.press(player.action('undo'), 'finger');
    expect(await player.state()).toEqual({ ...before, canRedo: true });
    await player.expectTrueTable();
  });

  test('a thumb resting on the felt blocks neither cards nor buttons', async ({ player }) => {
    const thumb = { x: 20, y: 420 };
    await player.touch('touchStart', thumb);
    for (const point of [
      await player.point(3),
      await centre(player.action('deal')),
      await centre(player.action('undo')),
    ]) {
      await player.later();
      await player.touch('touchStart', thumb, point);
      await player.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id: 1, ...point }] });
    }
    await player.touch('touchEnd');
    expect([await player.moves(), (await player.state()).stock]).toEqual([['3-2:1', 'deal'], 50]);
  });

  test('a long press lights up the rank and its places, and plays nothing', async ({ player }) => {
    await player.touch('touchStart', await player.point(4));
    await expect(player.find('[data-mark=target]')).toHaveCount(2);
    await player.touch('touchEnd');
    await expect(player.find('[data-mark=kin]')).toHaveAttribute('data-card', '4H');
    expect(await player.moves()).toEqual([]);
  });

  test('letting go over the toolbar plays nothing', async ({ player }) => {
    await player.touch('touchStart', await player.point(3));
    await player.touch('touchMove', { x: (await player.point(2)).x, y: 640 });
    await player.touch('touchEnd');
    expect(await player.moves()).toEqual([]);
  });

  test('the second tap of a double tap never lands on what a panel has put there or uncovered', async ({
    player,
    page,
  }) => {
    const twice = async ({ x, y }) => {
      await player.later();
      for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    };
    await player.freezeClock();
    await twice(await centre(player.action('menu')));
    await expect(player.element.getByRole('dialog', { name: 'Menu' })).toBeVisible();
    await player.press(player.find('[data-do=games]'), 'finger');
    const stock = await centre(player.action('deal'));
    await twice({ x: stock.x - 10, y: (await centre(player.button('Start a new game'))).y });
    expect(await player.events('start')).toHaveLength(2);
    expect(await player.moves()).toEqual([]);
  });

  test('a double tap on Hint leaves the best hint showing', async ({ player, page }) => {
    await player.reload();
    await player.freezeClock();
    const { x, y } = await centre(player.action('hint'));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await expect(player.find('[data-mark=hinted]').first()).toBeVisible();
    expect(await player.events('action')).toEqual([{ name: 'hint' }]);
    await player.press(player.action('hint'), 'finger');
    await expect(player.toast).toContainText('Or: ');
  });

  test('Back closes a panel, and then leaves', async ({ player, page }) => {
    await player.tap(3);
    for (const [item, opened] of [
      ['settings', '.sheet'],
      ['pause', '[data-do=resume]'],
      ['timeline', '.dock'],
    ]) {
      await player.menu(item);
      await expect(player.find(opened)).toBeVisible();
      await page.evaluate(() => history.back());
      await expect(player.find(opened)).toHaveCount(0);
      expect(page.url()).toContain('seed=1');
    }
    await player.menu('help');
    await page.keyboard.press('Escape');
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL('about:blank');
  });
});

test('a drop squarely on a wrong column goes back', async ({ player, page }) => {
  await player.open({ seed: 500_000 });
  await player.pickUp(1, 1, await player.point(5));
  await page.mouse.up();
  expect(await player.moves()).toEqual([]);
});

test('a hover lights up a rank, and the chart counts what is unseen', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.find('[data-card="5H"]').first().hover();
  await expect(player.find('[data-mark=kin]')).toHaveCount(2);
  await page.mouse.move(600, 600);
  await expect(player.find('[data-mark=kin]')).toHaveCount(0);
  await page.keyboard.press('c');
  await expect(player.find('.unseen-cards tbody tr')).toHaveText(['4344443344444', '4333244443344']);
});

test('a card stays under the pointer when the page scrolls in mid-drag', async ({ page, host }) => {
  const body =
    '<script type="module" src="spider-solitaire.js"></script><spider-solitaire suits="2" seed="1" style="height:640px;margin:90px 0 2000px"></spider-solitaire>';
  const player = new Player(page, (await host({ pages: { '/host.html': html(body) } })).origin);
  await player.open('/host.html');
  await player.pickUp(3, 1, { x: 600, y: 400 });
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => scrollY === 120);
  await expect.poll(async () => Math.round((await centre(player.find('[data-mark=dragged]'))).y)).toBe(400);
});

test('Pause covers the cards and stops the clock until the player resumes', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.freezeClock();
  await player.click(3);
  await player.menu('pause');
  await expect(player.button('Resume')).toBeFocused();
  await player.later(600_000);
  await player.press(player.button('Resume'));
  await expect(player.find('[data-meter=time] dd')).toHaveText(/^0:0/);
});

test('the win card takes the focus, and Escape closes it and a review', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.call('load', position('the last run wins'));
  await page.keyboard.type('21');
  await expect(player.ending).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(player.ending).toBeHidden();
  await player.menu('review');
  await player.press(player.find('.tableau'));
  await page.keyboard.press('Escape');
  await expect(player.find('.dock')).toHaveCount(0);
});

test.use({ timezoneId: 'UTC' });

test('a daily deal says so, an open calendar notices midnight, and a desktop is offered no vibration', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime('2026-12-25T23:59:50Z');
  await player.open();
  await player.menu('settings');
  await expect(player.element.getByLabel('Vibration')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await player.menu('daily');
  await expect(player.button('December 26, 2026')).toBeDisabled();
  await page.clock.setFixedTime('2026-12-26T00:00:01Z');
  await expect(player.button('December 26, 2026')).toBeEnabled();
  await player.press(player.button('Play today’s deal'));
  await expect(player.action('seed')).toContainText('Daily deal, Dec 26');
});
