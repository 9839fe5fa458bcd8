import { expectNoFinding } from './support/axe.ts';
import { expect, PHONE, Player, test } from './support/fixtures.ts';
import { hintsFrom, position, solve, spider, winnable } from './support/tool.ts';

test.describe('on a small phone, with motion', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 }, reducedMotion: 'no-preference' });

  for (const game of ['scorpion', 'wasp', 'simple-simon', 'mrs-mop']) {
    test(`${game} is won by finger, and counted`, async ({ player }) => {
      const deal = winnable({ game, suits: 4 });
      await player.open(deal);
      await player.win(solve(deal), 'finger');
      await expect.poll(async () => (await player.computersResult())?.status).toBe(spider('autoplay', deal).status);
      await player.reload();
      expect(await player.call('getStats', deal)).toMatchObject({ played: 1, won: 1 });
    });
  }
});

test('the picker shows the game on the table, and offers relaxed dealing only where it means something', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open({ game: 'mrs-mop' });
  await player.menu('games');
  const [relaxed, tile] = [
    player.element.getByLabel('Relaxed dealing'),
    (name) => player.find('.tiles label', { hasText: name }),
  ];
  await expect(tile('Mrs Mop')).toBeInViewport();
  await expect(relaxed).toHaveCount(0);
  await player.press(tile('Scarab'));
  await relaxed.check();
  await player.press(tile('Move any card'));
  await expect(relaxed).toHaveCount(0);
  await player.choose('Start a new game');
  expect(await player.state()).toMatchObject({ game: 'scorpion', relaxed: false, stock: 3 });
  await expect(player.find('.badge')).toHaveText(/Easy|Winnable/);
});

test('Scorpion has its own tip, rules, refusals and spoken words', async ({ player, page }) => {
  await player.open({ game: 'scorpion', suits: 4, seed: 42 });
  await expect(player.toast).toContainText('next one up in its suit');
  await player.choose('The rules');
  await expect(player.find('.sheet')).toContainText('Only a king may go in an empty column');
  await page.keyboard.press('Escape');

  await player.call('load', position('in scorpion a buried card moves with all that lies on it'));
  await expect(player.button('7 of spades and 2 more, column 1')).toBeVisible();
  await player.later();
  await player.click(1, 1);
  await expect(player.toast).toContainText('The 2 of diamonds needs the 3 of diamonds at the end of another column.');
  await page.keyboard.press('1');
  await page.keyboard.press('2');
  await expect(player.spoken).toContainText('Moved 7 of spades and 2 more to column 2.');
  await expectNoFinding(page, 'Scorpion');
});

test('an open game has no stock, and Can I win? is help without a word of hidden cards', async ({ player }) => {
  await player.open({ game: 'simple-simon', suits: 4, seed: 1 });
  await expect(player.action('deal')).toBeHidden();
  await player.menu('check');
  await expect(player.find('.sheet')).not.toContainText(/hidden|face-down/);
  await player.choose('Yes, tell me');
  await expect(player.toast).toContainText('this game can still be won');
  await expect(player.find('.badge')).toHaveText('With help');
  await player.call('newGame', { game: 'wasp' });
  await expect(player.action('deal')).toBeVisible();
});

test('the review of an open deal that was lost from the start says so, and gives no accuracy', async ({ player }) => {
  const deal = { game: 'simple-simon', suits: 4, seed: 3 };
  expect(spider('solve', deal).verdict).toBe('unwinnable');
  await player.open(deal);
  await player.move(spider('hint', deal).move, 'mouse');
  await player.menu('review');
  await player.choose('Yes, tell me');
  await expect(player.find('.dock [role=status]')).toHaveText('This deal could never be won.');
});

test('a position is previewed as it is typed, its mistakes are named, and the table is copied back', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open({ game: 'wasp', suits: 4, seed: 1 });
  await player.menu('seed');
  await player.choose('Copy this table as text');
  await expect(player.toast).toContainText('Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const { columns } = await player.state();
  expect(copied.split('\n').slice(0, 2)).toEqual(['wasp, 4 suits', `1: ? ? ? ${columns[0].up.join(' ')}`]);

  await player.call('newGame', { game: 'spider', suits: 1 });
  await player.menu('seed');
  await player.choose('Type or paste a position');
  const [field, note] = [player.find('textarea'), player.find('#problem')];
  await expect(player.find('.preview .card')).toHaveCount(54);
  await field.pressSequentially('? 8s 7s\n-\n<b>');
  await expect(player.find('.preview .card')).toHaveCount(3);
  await expect(note).toHaveText('Line 3, column 3: “<b>” is not a card, a game or a number of suits.');
  await expectNoFinding(page, 'a typed position');
  await field.fill(copied.replace(columns[1].up[0], columns[0].up[0]));
  await player.choose('Play this position');
  await expect(note).toContainText(/^Line 3, column 2: The .* is here more often than in the deck/);
  await field.fill('{"game": 5}');
  await expect(note).toContainText('not a position in JSON');
  await field.fill(copied);
  await expect(player.find('.preview .card')).toHaveCount(49);
  await player.choose('Play this position');
  await expect(player.toast).toContainText('not known lie in a random order');
  await player.reload();
  expect(await player.state()).toMatchObject({ game: 'wasp', suits: 4, seed: null, columns, stock: 3 });
});

test('load() takes a typed position, unknown cards, and suits in quotes', async ({ player }) => {
  await player.open({ game: 'spiderette', suits: 4 });
  await player.call('load', 'AS\n? 2S\n? ? 3S\n? ? ? 4S\n? ? ? ? 5S\n? ? ? ? ? 6S\n? ? ? ? ? ? 7S');
  expect(await player.state()).toMatchObject({ game: 'spiderette', suits: 4, seed: null, stock: 24 });
  await expect(player.call('load', 'AS\nAX')).rejects.toThrow('line 2: "AX" is not a card');

  const start = position('in wasp any card fills a gap');
  await player.call('load', JSON.stringify({ ...start, suits: '4', stock: ['?', '?', '?'] }));
  expect(await player.state()).toMatchObject({ game: 'wasp', stock: 3 });
  await expect(player.toast).toContainText('random order');
});

for (const game of ['scorpion', 'mrs-mop']) {
  test(`${game} is followed by a second tab, taken back there, and carried by an export`, async ({
    player,
    context,
    host,
  }) => {
    const deal = winnable({ game, suits: 4 });
    const moves = solve(deal);
    await player.open(deal);
    await player.playAll(moves.slice(0, 5));
    const tab = new Player(await context.newPage(), player.origin);
    await tab.open('/');
    await tab.move(moves[5], 'mouse');
    await tab.press(tab.action('undo'));
    await tab.press(tab.action('undo'));
    await expect.poll(() => player.state()).toEqual(await tab.state());

    const [data, before] = [await player.call('exportData'), await player.state()];
    await tab.open((await host()).origin);
    await tab.call('importData', data);
    expect(await tab.state()).toEqual(before);
    await tab.playAll(moves.slice(4));
    await player.call('importData', await tab.call('exportData'));
    for (const one of [player, tab])
      expect(await one.call('getStats', deal)).toMatchObject({ played: 1, won: 1, lost: 0 });
  });
}

test('a deal that could never be won stops offering a way back, once that is known', async ({ player }) => {
  const deal = { game: 'simple-simon', suits: 4, seed: 3 };
  await player.open(deal);
  await player.playAll(hintsFrom(spider('deal', deal)));
  await player.choose('Back to where I could win');
  await expect(player.spoken).toContainText('This deal could never be won.');
  await expect(player.ending.locator('.choices button')).toHaveText(['New game', 'Restart', 'Review']);
  await expect(player.ending).toContainText('This deal could never be won.');
});

test.describe('on a phone held sideways', () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 340 } });

  test('a column that folds is explained once, and one that is spread out says how to close it', async ({
    player,
    page,
  }) => {
    const deal = winnable({ game: 'scorpion', suits: 4 });
    await player.open(deal);
    for (const move of solve(deal)) {
      await player.call('play', move);
      if (await player.toast.getByText('Long runs fold up').isVisible()) break;
    }
    await expect(player.toast).toContainText('Long runs fold up');
    const lengths = (await player.state()).columns.map(({ up }) => up.length);
    const column = lengths.indexOf(Math.max(...lengths)) + 1;
    for (let depth = 2; !(await player.find('[data-opened]').count()); depth += 1) {
      await page.keyboard.press(depth === 2 ? String(column) : 'ArrowUp');
      expect(depth).toBeLessThan(40);
    }
    await expect(player.toast).toContainText(`Column ${column} is spread out`);
    await page.keyboard.press('Escape');
    await expect(player.toast).toBeHidden();
  });
});
