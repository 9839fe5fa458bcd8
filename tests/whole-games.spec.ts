import { expect, PHONE, test } from './support/fixtures.ts';
import { firstSeed, solve, spider, winnable } from './support/tool.ts';

// The player does not wait for cards to land.
test.use({ reducedMotion: 'no-preference' });

test('a numbered deal is won by mouse drags', async ({ player }) => {
  const deal = { suits: 2, seed: 1 };
  const moves = solve(deal);
  await player.open(deal);
  await player.win(moves, 'mouse');

  const { score, moves: count } = spider('replay', deal, '--moves', moves.join(' '));
  await expect(player.ending).toContainText(new RegExp(`Score${score}Moves${count}Time\\d+:\\d\\d`));
  expect(await player.events('run')).toHaveLength(8);
  expect(await player.events('win')).toMatchObject([
    { ...deal, game: 'spider', score, moves: count, line: moves, undos: 0, assisted: false },
  ]);
});

test('a first four-suit deal is won by keyboard alone', async ({ player }) => {
  await player.open({ suits: 4 });
  await expect(player.find('.badge')).toHaveText('Easy');
  const { moves } = spider('solve', await player.state(), '--nodes', 2_000_000);
  await player.win(moves, 'keys');
});

for (const game of [
  'spiderette',
  'will-o-the-wisp',
  'will-o-the-wisp-classic',
  'black-widow',
  'scarab',
  'wasp',
  'mrs-mop',
]) {
  test(`${game} is dealt winnable, hinted, played and auto-finished`, async ({ player }) => {
    await player.open({ game, suits: 2 });
    await expect(player.find('.badge')).toHaveText('Easy');
    const deal = winnable({ game, suits: 2 });
    await player.call('newGame', deal);
    expect((await player.call('hint')).move).toBe(spider('hint', deal).move);
    for (const move of solve(deal).slice(0, -1)) await player.move(move, 'keys');
    await player.action('finish').click();
    await expect(player.ending).toContainText('You won!');
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a numbered deal is won by finger drags', async ({ player }) => {
    await player.open({ seed: 2 });
    await player.win(solve({ seed: 2 }), 'finger');
  });

  test('a game is won by select-and-place taps', async ({ player }) => {
    await player.open({ seed: 3 });
    await player.set('Selects it');
    await player.win(solve({ seed: 3 }), 'taps');
  });

  test('a game is won by tapping Hint and then what it points at', async ({ player }) => {
    const deal = firstSeed({ suits: 1 }, (next) => spider('autoplay', next).status === 'won');
    await player.open(deal);
    const hinted = player.find('[data-mark=hinted]').first();
    while ((await player.state()).status === 'playing') {
      await player.action('hint').tap();
      const played = (await player.moves()).length;
      const { column, index } = await hinted.evaluate(({ dataset }) => ({ ...dataset }));
      const depth = (await player.find(`[data-column="${column}"]`).count()) - index;
      const tap = () => player.later().then(() => (column ? player.tap(column, depth) : player.action('deal').tap()));
      await tap();
      if (await player.find('[data-opened]').count()) await tap();
      expect(await player.moves()).toHaveLength(played + 1);
    }
    expect(await player.moves()).toEqual(spider('autoplay', deal).moves);
    await expect(player.ending).toContainText(/You won!.*\d+ hints/);
  });
});
