import { framed, test } from './support/embeds.ts';
import { expect, FIRST_DEAL, PHONE } from './support/fixtures.ts';
import { puzzle } from './support/tool.ts';

async function numberOnTable(player) {
  await expect(player.find('[data-verdict=open]')).toBeVisible();
  return Number(/\d+/.exec(await player.find('.heading strong').textContent())[0]);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('puzzles load on demand, are solved by finger, move the rating, and leave the game alone', async ({
    player,
    page,
  }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(...(request.url().match(/puzzles/) ?? [])));
    await player.open(FIRST_DEAL);
    await player.move('3-2:1', 'finger');
    const [game, stats] = [await player.state(), await player.call('getStats')];
    expect(fetched).toEqual([]);
    await player.menu('puzzles');
    const first = puzzle(await numberOnTable(player));
    expect([first.level, (await player.state()).activity]).toEqual([1, 'puzzle']);
    expect((await player.state()).columns.map(({ up }) => up)).toEqual(first.position.columns.map(({ up }) => up));
    for (const move of first.solution) await player.move(move, 'finger');
    await expect(player.find('.dock p')).toHaveText(/Solved! Your rating rises to 8\d\d\./);

    await player.press(player.button('Next'), 'finger');
    const second = puzzle(await numberOnTable(player));
    expect(second.number).not.toBe(first.number);
    await player.press(player.button('Show the answer'), 'finger');
    await expect.poll(async () => (await player.state()).moves, { timeout: 30_000 }).toBe(second.solution.length);
    await expect(player.find('.dock p')).toContainText('Your rating falls to 7');
    await player.press(player.button('More puzzles'), 'finger');
    await expect(player.find('.sheet .figures dd')).toHaveText([/^7\d\d$/, '1']);
    await expect(player.find('.sheet .trend')).toBeVisible();
    await player.press(player.find('[data-do=level]').last(), 'finger');
    await expect(player.find('.heading')).toContainText('Level 5');
    const hard = await numberOnTable(player);
    await player.press(player.button('Skip'), 'finger');
    await expect(player.find('.heading')).toHaveText(new RegExp(`Puzzle (?!${hard} ).*Level 5`));
    await player.press(player.button('Done'), 'finger');
    expect(await player.state()).toEqual(game);
    expect(await player.call('getStats')).toEqual({ ...stats, totalTime: expect.any(Number) });
    expect([await player.moves(), await player.events('start'), fetched]).toMatchObject([['3-2:1'], [{}], ['puzzles']]);
  });
});

test('the puzzle of the day has a link, which opens it again after a reload and is played by keys', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open(FIRST_DEAL);
  await player.call('open', 'puzzles');
  await player.choose('More puzzles');
  await player.choose('Puzzle of the day');
  await expect(player.find('.heading')).toContainText('Today’s');
  const { number, solution } = puzzle(await numberOnTable(player));
  await player.choose('More puzzles');
  await player.choose('Copy a link to this one');
  await expect(player.toast).toContainText('Copied');
  await player.open(await page.evaluate(() => navigator.clipboard.readText()));
  await player.reload();
  expect(await numberOnTable(player)).toBe(number);
  for (const move of solution) await player.move(move, 'keys');
  await expect(player.find('.dock p')).toContainText('Solved!');
  await player.choose('Done');
  await player.reload();
  expect(await player.state()).toMatchObject({ ...FIRST_DEAL, activity: 'game' });
});

test('a link to a puzzle that does not exist, or is not offered, gets its cause', async ({ player }) => {
  await player.open('/#puzzle=99999');
  await expect(player.toast).toContainText('There is no puzzle 99999');
  await player.element.evaluate((game) => game.setAttribute('controls', '-puzzles'));
  await player.page.evaluate(() => Object.assign(location, { hash: 'puzzle=1' }));
  await expect(player.toast).toContainText('this page does not offer them');
  await player.press(player.action('menu'));
  await expect(player.find('.menu :is([data-do=lesson], [data-do=puzzles])')).toHaveText([/Lesson/]);
});

test('a frame opens puzzles too', async ({ embed, files }) => {
  const { send } = await framed(embed, files, 'suits=2&seed=1');
  await send({ command: 'open', argument: 'puzzles' });
  await expect.poll(async () => (await send({ command: 'getState' })).result.activity).toBe('puzzle');
});
