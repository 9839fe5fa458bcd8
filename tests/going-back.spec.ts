import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { parseMove, played, solve, trap } from './support/tool.ts';

const LOST = played('a lost two-suit game');

async function loseTwoSuits(player) {
  await player.open({ suits: LOST.suits, seed: LOST.seed });
  await player.playAll(LOST.moves.split(' '));
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the last deal is three taps away, and costs no mark', async ({ player }) => {
    await loseTwoSuits(player);
    const { moves } = await player.state();
    await player.press(player.action('menu'), 'finger');
    await player.press(player.button('History'), 'finger');
    await player.press(player.button('Back to the last deal'), 'finger');
    expect(await player.state()).toMatchObject({ moves: moves - 3, stock: 0, canRedo: true });
    await expect(player.find('.badge')).not.toHaveText('With help');
  });

  test('the timeline is scrubbed by finger, keeps a bookmark, and brings another line back in one press', async ({
    player,
  }) => {
    await loseTwoSuits(player);
    const lost = await player.state();
    await player.press(player.action('menu'), 'finger');
    await player.press(player.find('.sheet [data-do=timeline]'), 'finger');
    const { x, y, width, height } = await player.element.getByRole('slider').boundingBox();
    await player.touch('touchStart', { x: x + width - 10, y: y + height / 2 });
    for (const share of [0.8, 0.5, 0.2]) await player.touch('touchMove', { x: x + width * share, y: y + height / 2 });
    await player.touch('touchEnd');
    await expect.poll(async () => (await player.state()).stock).toBe(40);
    const marked = await player.state();
    await player.press(player.button('Bookmark'), 'finger');
    await player.call('play', 'deal');
    await player.reload();

    await player.press(player.action('menu'), 'finger');
    await player.press(player.find('.sheet [data-do=timeline]'), 'finger');
    await player.press(player.find('.lines button'), 'finger');
    expect(await player.state()).toEqual(lost);
    await player.press(player.button('Back to a bookmark'), 'finger');
    expect(await player.state()).toEqual(marked);
    await player.expectTrueTable();
  });

  test('holding Undo or Redo repeats, and stops at the ends of the game', async ({ player }) => {
    await player.open({ seed: 5 });
    await player.call('newGame', FIRST_DEAL);
    await player.playAll(solve(FIRST_DEAL).slice(0, 6));
    for (const [name, moves] of [
      ['undo', 0],
      ['redo', 6],
    ]) {
      const { x, y } = await player.action(name).boundingBox();
      await player.touch('touchStart', { x: x + 20, y: y + 20 });
      await expect(player.action(name)).toBeDisabled();
      await player.touch('touchEnd');
      expect(await player.state()).toMatchObject({ seed: 1, moves });
    }
  });
});

test('"Back to winnable" is reversed in one press', async ({ player }) => {
  await loseTwoSuits(player);
  const lost = await player.state();
  await player.press(player.button('Back to where I could win'));
  await expect(player.toast).toContainText('Went back to move 69');
  await player.press(player.button('Take me back'));
  expect(await player.state()).toEqual(lost);
});

test('going back to the very start does not speak of a move 0', async ({ player }) => {
  await player.open();
  await player.call('load', trap());
  await player.move('5-4:1', 'mouse');
  await player.choose('Back to where I could win');
  await expect(player.toast).toContainText('Went back to before your first move.');
});

test('a press on another try counts, though the game is drawn again before it ends', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.playAll(['3-2', '4-7']);
  const tried = await player.state();
  await player.call('undo');
  await player.call('play', 'deal');
  await page.keyboard.press('t');
  await player.find('.lines button').hover();
  await page.mouse.down();
  await player.element.evaluate((game) => game.setAttribute('theme', 'wine'));
  await expect(player.find('.root')).toHaveAttribute('data-theme', 'wine');
  await page.mouse.up();
  expect((await player.state()).columns).toEqual(tried.columns);
});

test('with the slider in focus the letter keys still work, and a bookmark is confirmed', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.playAll(['3-2', '4-7']);
  for (const key of ['t', 'ArrowLeft']) {
    await page.keyboard.press(key);
    await expect(player.element.getByRole('slider')).toBeFocused();
  }
  await page.keyboard.press('b');
  await expect(player.toast).toContainText('Bookmarked');
  expect((await player.state()).moves).toBe(1);
  await page.keyboard.press('r');
  expect((await player.state()).moves).toBe(2);
  await page.keyboard.press('m');
  await expect(player.element.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('a Restart by mistake can be taken back after a reload', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.playAll(['3-2', '4-7']);
  await player.menu('restart');
  await player.reload();
  await player.press(player.button('Go back'));
  expect((await player.state()).moves).toBe(2);
});

test('a New game by mistake is taken back by its offer, which outlives other messages, or by Undo', async ({
  player,
  page,
}) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  for (const takeBack of [
    () => player.press(player.toast.getByLabel('Close')).then(() => player.press(player.button('Go back'))),
    () => player.press(player.action('undo')),
    () => page.keyboard.press('u'),
  ]) {
    for (const _ of [1, 2]) await page.keyboard.press('n');
    await player.call('hint');
    expect(await player.call('undo')).toBe(false);
    await takeBack();
    expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
  }
});

test('a friend’s link that was never played leaves the player’s own game on offer', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await player.open({ suits: 4, seed: 123 });
  await player.open('/');
  await expect(player.toast).toContainText('You have a game in progress');
  await player.press(player.button('Go back'));
  expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a move played while its hint is acted out ends in its place', async ({ player }) => {
    await player.open(FIRST_DEAL);
    const { move } = await player.call('hint');
    await player.call('focus');
    await player.page.keyboard.press('v');
    await expect(player.spoken).toContainText('The plan:');
    await player.call('play', move);
    await player.atRest();
    await player.expectTrueTable();
    const { to } = parseMove(move);
    const [card, slot] = [player.find(`[data-column="${to}"]`).last(), player.find(`[data-slot="${to}"]`)];
    expect([await player.moves(), (await card.boundingBox()).x]).toEqual([[move], (await slot.boundingBox()).x]);
  });
});
