import { expect, PHONE, test } from './support/fixtures.ts';
import { solve } from './support/tool.ts';

test.use({ ...PHONE, timezoneId: 'Europe/London', locale: 'en-GB' });

const isMarked = (player) => player.find('.root[data-today]');
const week = (player) => player.find('.week li').evaluateAll((days) => days.map((day) => day.dataset.day));

async function arrive(player, day, address) {
  await player.page.clock.setFixedTime(`2026-11-${String(day).padStart(2, '0')}T18:30Z`);
  await player.open(address);
}

async function winTheTable(player) {
  await player.playAll(solve(await player.state()));
  await expect(player.ending).toContainText('You won!');
}

async function winTodaysDeal(player, invitation) {
  await expect(player.toast).toContainText(invitation);
  expect(await player.state()).toMatchObject({ moves: 0, status: 'playing', daily: null });
  await player.press(player.button('Play'), 'finger');
  await expect.poll(async () => (await player.state()).daily).not.toBeNull();
  await winTheTable(player);
}

test('a week of daily deals, with a day missed and made up', async ({ player }) => {
  await arrive(player, 2, '/?daily');
  await winTheTable(player);
  await expect(player.find('.week p')).toHaveText('Day 1 of your streak. Next deal in 5 h 30 min.');

  await arrive(player, 3);
  await winTodaysDeal(player, 'You won yesterday’s.');
  await expect(player.find('.week p')).toContainText('2 days in a row!');
  await expect(isMarked(player)).toHaveCount(0);

  await arrive(player, 4, '/?daily&suits=2');
  await winTheTable(player);
  await expect(player.find('.week p')).toContainText('3 days in a row!');

  await arrive(player, 6, '/?suits=1');
  await winTodaysDeal(player, 'Today’s deal is waiting for you.');
  await expect(player.find('.week p')).toContainText('Day 1 of your streak.');
  expect(await week(player)).toEqual(['open', 'open', 'won', 'won', 'won', 'open', 'won']);

  await player.menu('daily');
  await player.press(player.button('5 November 2026'), 'finger');
  await winTheTable(player);
  await expect(player.find('.week p')).toContainText('5 days in a row!');

  await arrive(player, 7);
  await winTodaysDeal(player, 'You have won 5 days in a row.');
  await player.press(player.button('New game'), 'finger');
  await player.move('deal', 'finger');
  const { id } = await player.state();

  await arrive(player, 8);
  await expect(isMarked(player)).toHaveCount(1);
  await expect(player.toast).toBeHidden();
  expect(await player.state()).toMatchObject({ id, stock: 40 });
  expect((await player.call('getStats')).dayStreak).toBe(6);
});

test('ten days of a month earn bronze, and the medal goes with an export', async ({ player, host }) => {
  await arrive(player, 20);
  for (let day = 11; day <= 20; day += 1) {
    await expect(player.find('.medal')).toHaveCount(0);
    await player.call('newGame', { suits: 1, daily: `2026-11-${day}` });
    await winTheTable(player);
  }
  await expect(player.ending.locator('.medal')).toHaveText('Bronze, November 2026');
  const data = await player.call('exportData');
  await player.open((await host()).origin);
  await player.call('importData', data);
  await player.menu('daily');
  await expect(player.find('.shelf li')).toHaveText(['Bronze, November 2026']);
});

for (const [why, address] of [
  ['its control is hidden', '/frame.html?controls=-today'],
  ['the daily deal is hidden', '/frame.html?controls=-daily'],
  ['the page is locked to another game', '/frame.html?game=spiderette&lock'],
  ['invitations are off', '/frame.html?defaults=invitations%3Doff'],
]) {
  test(`nothing invites to today’s deal when ${why}`, async ({ player }) => {
    await arrive(player, 2, '/frame.html?daily');
    await winTheTable(player);
    await arrive(player, 3, '/frame.html');
    await expect(isMarked(player)).toHaveCount(1);
    await arrive(player, 4, address);
    await expect(isMarked(player)).toHaveCount(0);
    await expect(player.button('Play')).toHaveCount(0);
  });
}

test('three wins on a rung suggest the next, and the path marks what was done', async ({ player }) => {
  await player.open();
  for (let wins = 0; wins < 3; wins += 1) {
    await expect(player.find('[data-do=next-rung]')).toHaveCount(0);
    await player.menu('ladder');
    await player.press(player.find('.ladder button').first(), 'finger');
    await expect.poll(() => player.state()).toMatchObject({ suits: 1, difficulty: 'easy', moves: 0 });
    await winTheTable(player);
  }
  await player.press(player.button('1 suit, Medium'), 'finger');
  await expect.poll(() => player.state()).toMatchObject({ suits: 1, difficulty: 'medium', moves: 0 });
  await player.menu('ladder');
  await expect(player.find('.ladder button')).toHaveCount(9);
  await expect(player.find('.ladder button').first()).toHaveAccessibleName(/^1 suit, Easy\. Won\. Won without undo/);
  await expect(player.find('.ladder button').nth(1)).toHaveAccessibleName('1 suit, Medium');
});
