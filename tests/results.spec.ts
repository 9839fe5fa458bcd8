import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';
import { holdBack } from './support/late-script.ts';
import { solve } from './support/tool.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const digits = (value, width) => (width ? digits(Math.floor(value / 64), width - 1) + DIGITS[value % 64] : '');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a win is told once, and its card names its records and the streak', async ({ player }) => {
  await player.open({ seed: 1 });
  await player.call('play', 'deal');
  await player.later(90_000);
  await player.call('undo');
  await player.playAll(solve({ seed: 1 }));
  await expect(player.ending).toContainText('Your first win');
  await player.press(player.action('undo'));
  await player.press(player.action('redo'));
  expect(await player.events('win')).toHaveLength(1);

  await player.call('newGame', { seed: 2 });
  await player.playAll(solve({ seed: 2 }));
  await expect(player.ending).toContainText(/Best time.*2 wins in a row: your longest streak/);
  expect(await player.call('getStats', { game: 'spider', suits: 1 })).toMatchObject({
    played: 2,
    won: 2,
    streak: 2,
    bestStreak: 2,
    unaided: 1,
  });
  expect(await player.call('getStats', { suits: 4 })).toMatchObject({ played: 0, bestTime: null });
  await expect(player.call('getStats', { suits: 3 })).rejects.toThrow('1, 2 or 4');
});

test('a game that is won before the later views have come gets its card, and counts', async ({ player, page }) => {
  const release = await holdBack(page, '**/later-*');
  await page.goto(`${player.origin}/?seed=1`);
  await player.playable();
  await player.playAll(solve({ seed: 1 }));
  await player.press(player.action('menu'));
  release();
  await expect(player.element.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.ending).toContainText('Your first win');
  expect(await player.call('getStats')).toMatchObject({ played: 1, won: 1 });
});

test('Statistics says why a game in play is not in the win rate', async ({ player }) => {
  await player.open({ seed: 1 });
  await player.playAll(solve({ seed: 1 }));
  await player.call('newGame', { seed: 2 });
  await player.call('play', 'deal');
  await player.menu('stats');
  await expect(player.find('.leading dd')).toHaveText(['2', '1', '100%', '1']);
  await expect(player.element.getByText('An unfinished game counts as played')).toBeInViewport();
});

test('a friend’s won link makes no result of the viewer’s', async ({ player, page, context, host }) => {
  await player.open({ seed: 1 });
  const moves = solve({ seed: 1 });
  await player.playAll(moves);
  await player.press(player.action('seed'));
  await player.press(player.button('Copy a link with my moves'));
  await expect(player.toast).toHaveText('Copied.');
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  const viewer = new Player(await context.newPage(), (await host()).origin);
  await viewer.open(`/${hash}`);
  await viewer.element.getByRole('slider').press('End');
  await viewer.page.keyboard.press('ArrowLeft');
  await viewer.press(viewer.find('[data-do=playOn]'));
  await viewer.move(moves.at(-1), 'mouse');
  await expect(viewer.ending).toContainText('does not count as your game');
  expect([await viewer.events('win'), (await viewer.call('getStats')).played]).toEqual([[], 0]);
});

test('the first peek is asked about, and a refusal leaves no mark', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await page.keyboard.press('w');
  await player.press(player.button('Cancel'));
  await player.menu('stats');
  await player.unfold();
  await expect(player.find('.entries li')).toContainText('In play');
  await expect(player.button('Continue')).toBeVisible();
  await player.press(player.button('Review'));
  await player.press(player.button('Where did I lose?'));
  await expect(player.element.getByRole('dialog')).toContainText('is marked “With help”');
  await page.keyboard.press('Escape');
  await player.press(player.find('.dock [data-do=close]'));
  await expect(player.find('.badge')).toBeEmpty();
  await player.check();
  await expect(player.find('.badge')).toHaveText('With help');
});

test('299 of 300 is not 100%, and statistics are reset only after a confirmation', async ({ player }) => {
  const result = (game) =>
    `result ${digits((1_700_000_000 + game * 900) * 1024, 7)}A${digits(game, 6)}${digits(140, 3)}${digits(800, 3)}${game ? 'B' : 'A'}\n`;
  await player.open({ seed: 1 });
  await player.call('importData', `spider-solitaire-data 1\n${[...Array(300).keys()].map(result).join('')}end\n`);
  await player.menu('stats');
  await expect(player.find('.leading div', { hasText: /^Win rate/ })).toContainText('99.7%');
  await player.unfold();
  await expect(player.find('.trend')).toBeVisible();
  for (const [answer, left] of [
    ['Keep', 300],
    ['Clear them', 0],
  ]) {
    await player.press(player.button('Reset statistics'));
    await player.press(player.button(answer));
    expect((await player.call('getStats')).played).toBe(left);
  }
});

test('a player can delete a saved game', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await player.call('newGame', { seed: 2 });
  await player.menu('games');
  await player.unfold();
  await player.press(player.button('Delete'));
  await expect(player.find('.entries li').getByText('Spider, 2 suits')).toBeVisible();
  await player.press(player.find('.asking [data-do=confirm]'));
  await expect(player.find('.entries li')).toHaveCount(0);
  expect(await player.call('exportData')).not.toContain('\ngame ');
});
