import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { solve } from './support/tool.ts';

const figure = (player, name) =>
  player
    .find('.sheet .figures div')
    .filter({ hasText: new RegExp(`^${name}`) })
    .first()
    .locator('dd');

test('each game in the picker keeps its own game in progress', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await player.menu('games');
  await expect(player.find('.tiles label .picture')).toHaveCount(9);
  for (const name of [/Will o’ the Wisp/, '4 suits', /^Classic/, /^Relaxed/])
    await player.element.getByLabel(name).check();
  await player.choose('Start a new game');
  expect(await player.state()).toMatchObject({ game: 'will-o-the-wisp-classic', suits: 4, relaxed: true });
  await player.action('deal').click();
  for (const [name, expected] of [
    ['Spider, 2 suits', { seed: 1, moves: 1 }],
    ['Wisp, 4 suits', { stock: 24 }],
  ]) {
    await player.menu('games');
    await player.unfold();
    await player.find('.entries li', { hasText: name }).getByRole('button', { name: 'Continue' }).click();
    expect(await player.state()).toMatchObject(expected);
  }
});

test('statistics count a game once, and a replay shows the result to beat', async ({ player }) => {
  await player.open({ seed: 1 });
  await player.playAll(solve({ seed: 1 }));
  const { score } = await player.state();
  await player.action('undo').click();
  await player.reload();
  await player.action('redo').click();
  await player.menu('stats');
  await expect(player.find('.sheet dt:visible')).toHaveText(['Played', 'Won', 'Win rate', 'Wins in a row']);
  await expect(player.find('.total-time')).toHaveText(/Time played: \d+ min/);
  await player.unfold();
  await expect(player.find('.sheet')).toContainText('Average moves in a win');
  for (const [name, value] of [
    ['Played', '1'],
    ['Win rate', '100%'],
    ['Wins with no undo or hint', '1'],
    ['Best score', String(score)],
  ]) {
    await expect(figure(player, name)).toHaveText(value);
  }
  await expect(player.find('.chart rect')).toHaveCount(1);
  await player.choose('Replay');
  expect(await player.state()).toMatchObject({ seed: 1, moves: 0 });
  await expect(player.toast).toContainText(`result to beat on this deal: ${score} points`);
});

for (const [timezoneId, time] of [
  ['Pacific/Kiritimati', '2026-12-24T10:30Z'],
  ['Pacific/Pago_Pago', '2026-12-26T10:30Z'],
]) {
  test.describe(() => {
    test.use({ timezoneId, permissions: ['clipboard-read', 'clipboard-write'] });

    test(`Christmas has the same daily deal in ${timezoneId}, with a streak and a line to share`, async ({
      player,
      page,
    }) => {
      await page.clock.setFixedTime(time);
      await player.open();
      await player.menu('daily');
      await expect(player.button('December 26, 2026')).toBeDisabled();
      await player.choose('Play today’s deal');
      expect((await player.state()).seed).toBe(20_260_358);
      await player.playAll(solve({ seed: 20_260_358 }));
      await player.choose('Share');
      await expect(player.toast).toHaveText('Copied. Paste it into a message to a friend.');
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
        /^I won the daily Spider for Dec 25, 2026 .*seed=20260358#challenge=[\w-]+$/,
      );
      await player.menu('daily');
      await expect(player.button('December 25, 2026, won')).toBeVisible();
      await expect(figure(player, 'Day streak')).toHaveText('1');
    });
  });
}

test('settings take effect and are kept; sound and vibration start off', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.effects = [];
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    navigator.vibrate = () => effects.push('buzz');
    AudioBufferSourceNode.prototype.start = () => effects.push('tone');
  });
  await player.open(FIRST_DEAL);
  await player.call('hint');
  await player.click(3);
  expect(await page.evaluate(() => effects)).toEqual([]);
  await player.set('Sounds', 'Vibration', 'Show the clock', 'Show the score', 'Ask before dealing', 'Wine');
  await player.reload();
  await expect(player.find('.meters div:visible')).toHaveText(['Moves1']);
  await expect(player.find('.root')).toHaveAttribute('data-theme', 'wine');
  await player.action('deal').click();
  await expect(player.toast).toContainText('still a useful move');
  await player.choose('Deal anyway');
  await expect.poll(() => page.evaluate(() => [...new Set(effects)].sort())).toEqual(['buzz', 'tone']);
});

test('without the lesson, a first-time player gets a tip, once', async ({ player, page }) => {
  const address = '/frame.html?controls=-lesson';
  await player.open(address);
  await expect(player.toast).toContainText('Tap a card to move it');
  await player.open(address);
  await player.menu('help');
  await expect(player.element.getByRole('dialog')).toContainText('Roosevelt');
  await page.keyboard.press('Escape');
  await player.press(player.action('menu'));
  await expect(player.find('.sheet')).not.toContainText('Lesson');
  await expect(player.toast).toBeHidden();
});
