import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';
import { asShown } from './support/practice.ts';
import { played, solve, spider } from './support/tool.ts';

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

const LOST = played('a false reason');
const percent = (chance) => `${Math.round(chance * 100)}%`;
const faces = (player) => player.find('.card[data-column] .face').count();

async function reviewLostGame(player) {
  await player.open({ suits: LOST.suits, seed: LOST.seed });
  await player.playAll(LOST.moves.split(' '));
  await player.call('open', 'review');
  await expect(player.find('.judgement')).toBeVisible({ timeout: 60_000 });
  return spider('review', LOST, '--moves', LOST.moves);
}

test('a finger finds each pin, and the better moves are stepped through and compared', async ({ player }) => {
  const { mistakes } = await reviewLostGame(player);
  const tap = (target) => player.press(target, 'finger');
  for (const place of [2, 1, 0]) {
    await tap(player.find('.pin-room .pin', { hasText: String(place + 1) }));
    await expect(player.find('[data-do=mistake]').nth(place)).toHaveAttribute('aria-pressed', 'true');
  }
  const [{ better, played: blamed }, before, showing] = [mistakes[0], await player.state(), await faces(player)];
  const place = player.find('.comparison .legend');
  await tap(player.button('Watch the better moves'));
  await tap(player.find('[data-side=better]'));
  await expect(place).toContainText(`Move ${better.length} of ${better.length}Empty columns`);
  expect(await faces(player)).toBeLessThanOrEqual(showing);
  // A call from the page saves the game, which must not lose the place.
  await player.call('getStats');
  await tap(player.button('Back'));
  await expect(place).toContainText(`Move ${better.length - 1} of`);
  await tap(player.find('[data-side=played]'));
  await expect(player.find('[data-side=played]')).toHaveText('Played 0%');
  expect(await player.state()).toMatchObject({ activity: 'review', moves: before.moves + blamed.length });
  await tap(player.button('Back to the graph'));
  expect(await player.state()).toMatchObject({ columns: before.columns, moves: before.moves });
  await player.expectTrueTable();
});

test('the list has every move by deal, with the chance that a hint gives, and a press goes there', async ({
  player,
}) => {
  const { chances } = await reviewLostGame(player);
  await expect
    .poll(async () => {
      await player.call('open', 'menu');
      await player.page.keyboard.press('Escape');
      await player.press(player.button('All moves'), 'finger');
      return player.find('[data-do=move]', { hasText: '…' }).count();
    })
    .toBe(0);
  await expect(player.find('.sheet h3')).toHaveCount(LOST.moves.split('deal').length);
  await expect(player.find('[data-do=move]')).toHaveCount(chances.length - 1);
  await expect(player.find('[data-do=move]').nth(9)).toContainText(percent(chances[10]));
  await player.press(player.find('[data-do=move]').nth(9), 'finger');
  expect(await player.state()).toMatchObject({ activity: 'review', moves: 10 });
});

test('another try is listed with its chance, and can be reviewed', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.playAll(['3-2', '4-7']);
  await player.press(player.action('undo'), 'finger');
  await player.playAll(['deal']);
  await player.call('open', 'review');
  await expect(player.find('.judgement')).toBeVisible();
  await player.press(player.button('All moves'), 'finger');
  const { chances } = spider('review', FIRST_DEAL, '--moves', '3-2 4-7');
  await expect(player.find('[data-do=try]')).toContainText(`1 move, chance ${percent(chances[2])}`);
  await player.press(player.find('[data-do=try]'), 'finger');
  expect(await player.state()).toMatchObject({ activity: 'review', moves: 2, stock: 50 });
});

test('a win’s review opens on a table with cards, and a friend is not told “You”', async ({ player, page, host }) => {
  const deal = { suits: 1, seed: 1 };
  await player.open(deal);
  await player.playAll(solve(deal));
  await player.press(player.ending.getByRole('button', { name: 'Review' }), 'finger');
  await expect(player.find('[data-do=mistake][aria-pressed=true]')).toBeVisible({ timeout: 60_000 });
  expect((await player.state()).status).toBe('playing');

  await player.call('newGame', FIRST_DEAL);
  await player.playAll(['deal', 'deal']);
  const friend = new Player(page, (await host()).origin);
  await friend.open((await player.call('shareLink', 'moves')).replace(player.origin, friend.origin));
  await friend.press(friend.find('[data-do=mistake]').first(), 'finger');
  await expect(friend.find('.dock p')).toContainText('Your friend had a better move');
  await expect(friend.find('.dock p')).not.toContainText(/\bYou\b/);
});

test('asking again gives another plan, with its chance', async ({ player }) => {
  await player.open({ suits: 2, seed: 77 });
  const { reason, alternatives } = spider('hint', { suits: 2, seed: 77 });
  await player.press(player.action('hint'), 'finger');
  await expect(player.toast).toContainText(asShown(reason));
  await player.press(player.action('hint'), 'finger');
  await expect(player.toast).toContainText(
    `${asShown(alternatives[0].reason)}. A near tie, at ${percent(alternatives[0].chance)}`,
  );
});
