import { translations } from '../scripts/languages.ts';
import { expectNoFinding } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { textFaults } from './support/in-page.ts';
import { asShown, leaveBadGame } from './support/practice.ts';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, reducedMotion: 'no-preference' });

const TASK = 'You had a better move here';
const words = (player) => player.find('.dock p');
const tap = (player, name) => player.press(player.find('.dock').getByRole('button', { name, exact: true }), 'finger');
const waiting = async (player) => (await player.call('getStats')).mistakes;

/** Opens practice from Statistics with another game in play, and gives that game's state with the first mistake. */
async function practise(player) {
  const { mistakes } = await leaveBadGame(player);
  await player.call('play', 'deal');
  const [game, count] = [await player.state(), await waiting(player)];
  await player.call('open', 'stats');
  await player.press(player.find('[data-do=practise]'), 'finger');
  await expect(words(player)).toContainText(TASK);
  return { game, count, mistake: mistakes[0] };
}

async function playByFinger(player, moves) {
  for (const move of moves) await player.move(move, 'finger');
}

test('a wrong try is explained, and Try again lets the right one pass', async ({ player, page }) => {
  const { game, count, mistake } = await practise(player);
  const { columns, activity, seed } = await player.state();
  expect([activity, seed]).toEqual(['practice', null]);
  await playByFinger(player, mistake.played);
  await expect(words(player)).toContainText(asShown(mistake.reason));
  await player.atRest();
  await expectNoFinding(page, 'a wrong try');

  await tap(player, 'Try again');
  await expect(words(player)).toContainText(TASK);
  expect((await player.state()).columns).toEqual(columns);
  await playByFinger(player, mistake.better);
  await expect(words(player)).toContainText('Well played');
  await player.expectTrueTable();
  expect(await waiting(player)).toBe(count - 1);
  await tap(player, 'Done');
  expect(await player.state()).toEqual(game);
});

test('Show the answer plays it, and the mistake is still to be learned', async ({ player }) => {
  const { count } = await practise(player);
  const { columns } = await player.state();
  await tap(player, 'Show the answer');
  await expect(words(player)).toHaveAttribute('data-verdict', 'answered');
  await expect.poll(async () => (await player.state()).columns).not.toEqual(columns);
  await tap(player, 'Try again');
  await player.atRest();
  await player.expectTrueTable();
  expect([(await player.state()).columns, await waiting(player)]).toEqual([columns, count]);
});

test('the task and Done stay through a hint and a refused move, and the meter is away', async ({ player }) => {
  await player.open();
  await player.set('Show the chance of winning');
  await practise(player);
  await player.press(player.action('hint'), 'finger');
  await expect(player.find('[data-mark=hinted]').first()).toBeAttached();
  const ranks = (await player.state()).columns.map(({ up }) => 'A23456789TJQK'.indexOf(up.at(-1)[0]));
  await player.move(`${ranks.indexOf(Math.max(...ranks)) + 1}-${ranks.indexOf(Math.min(...ranks)) + 1}:1`, 'finger');
  await expect(player.toast).toContainText('or an empty column');
  await expect(words(player)).toContainText(TASK);
  await expect(player.button('Done')).toBeVisible();
  await expect(player.find('[data-meter=chance]')).toBeHidden();
});

test('an exercise is no game: it brings no ad, event, save or result, and a reload ends it', async ({
  player,
  page,
}) => {
  const { game, mistake } = await practise(player);
  const stats = await player.call('getStats');
  await player.element.evaluate((element) => {
    events.length = 0;
    element.addEventListener('spider-before-start', () => events.push({ name: 'break' }));
  });
  await player.later(240_000);
  await playByFinger(player, mistake.played);
  await tap(player, 'Done');
  await expect(player.find('.dock')).toHaveCount(0);
  expect(await page.evaluate(() => events.map(({ name }) => name).filter((name) => name !== 'save'))).toEqual([]);

  await player.call('open', 'practice');
  await expect(words(player)).toContainText(TASK);
  await player.later(240_000);
  await playByFinger(player, mistake.played);
  await player.reload();
  const after = await player.call('getStats');
  expect([await player.state(), after]).toEqual([game, { ...stats, totalTime: after.totalTime }]);
  // The game's own clock runs between the exercises, but the four minutes spent in each are not its own.
  expect(after.totalTime).toBeLessThan(240);
  await player.menu('games');
  await player.unfold();
  await expect(player.find('.entries > *')).toHaveCount(2);
});

test('the bar has room for its words in every language', async ({ player, page }) => {
  const { mistake } = await practise(player);
  await player.playAll(mistake.played);
  await expect(words(player)).toHaveAttribute('data-verdict', 'wrong');
  const faults = [];
  for (const [tag, texts] of Object.entries(translations())) {
    await player.element.evaluate((game, lang) => Object.assign(game, { lang }), tag);
    await expect(player.find('[data-do="exercise.again"]')).toHaveText(texts['exercise.again']);
    for (const [width, height] of [
      [360, 560],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      await player.atRest();
      faults.push(...(await player.element.evaluate(textFaults)).map((fault) => `${tag} at ${width}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});
