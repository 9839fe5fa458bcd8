import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { holdBack } from './support/late-script.ts';
import { asShown, lose } from './support/practice.ts';
import { played, spider } from './support/tool.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

/** The first plan of at least three moves on the way that hints play. */
async function reachLongPlan(player) {
  for (;;) {
    const hint = await player.call('hint');
    if (hint.plan.length >= 3 && !hint.plan.includes('deal')) return hint;
    await player.playAll(hint.plan);
  }
}

const scored = (moves) => moves.filter((move) => move !== 'deal').length;

test('a hint is the tool’s plan, and only the weights in play are fetched', async ({ player, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/weights\d/) ?? [])));
  await player.open(FIRST_DEAL);
  const { move, reason, plan } = spider('hint', FIRST_DEAL);
  expect(await player.call('hint')).toEqual({ move, reason, plan });
  expect(fetched).toEqual(['weights2']);
});

test('the plan that was announced is the one that the next hints play', async ({ player }) => {
  const { moves, ...deal } = played('a broken promise');
  await player.open({ suits: deal.suits, seed: deal.seed });
  await player.playAll(moves.split(' '));
  for (let plans = 0; plans < 3; plans += 1) {
    const { plan, reason } = await player.call('hint');
    for (const [step, move] of plan.entries()) {
      expect(await player.call('hint')).toEqual({ move, reason, plan: plan.slice(step) });
      await player.call('play', move);
    }
  }
});

test('a plan is previewed and played by keys', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  const { plan } = await reachLongPlan(player);
  const [before, played] = [await player.state(), await player.moves()];
  await player.call('focus');
  await page.keyboard.press('v');
  await expect(player.spoken).toContainText('The plan:');
  expect((await player.state()).columns).toEqual(before.columns);
  await expect(player.toast).toContainText('step 1 of');
  await player.expectTrueTable();
  await page.keyboard.press('g');
  await expect.poll(() => player.moves()).toEqual([...played, ...plan]);
  await expect(player.find('.badge')).not.toHaveText('With help');
});

test('a hint shows that it is coming while the solver downloads, and can be cancelled', async ({ player, page }) => {
  const release = await holdBack(page, '**/solver-*.wasm');
  await player.open(FIRST_DEAL);
  await player.press(player.action('hint'));
  await expect(player.toast).toContainText('Looking for a good move');
  await player.press(player.button('Cancel'));
  release();
  expect(await player.call('check')).toBe('winnable');
  await expect(player.find('[data-mark=hinted]')).toHaveCount(0);
});

test('hints win a game with every card face up, and a dead game is announced', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.call('load', played('all face up').position);
  while ((await player.state()).status !== 'won') {
    const { plan } = await player.call('hint');
    expect(plan).not.toEqual([]);
    await player.playAll(plan);
  }
  const { suits, seed, moves } = played('a dead game');
  await player.call('newGame', { suits, seed });
  await player.playAll(moves.split(' '));
  await expect(player.ending).toContainText('no way left to win');
});

test('the meter shows the review’s chance, and counts as a hint', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await expect(player.find('[data-meter=chance]')).toBeHidden();
  await player.set('Show the chance of winning');
  await player.call('play', 'deal');
  const chance = spider('review', FIRST_DEAL, '--moves', 'deal').chances[1];
  await expect(player.find('[data-meter=chance] dd')).toHaveText(`${Math.round(chance * 100)}%`);
});

test('a lost game is reviewed and its worst decision replayed, by keyboard', async ({ player, page }) => {
  const { moves, accuracy, mistakes } = await lose(player);
  const [{ step, better, reason }] = mistakes;
  await player.call('focus');
  await player.action('computer').press('Enter');
  await player.find('.sheet [data-do=review]').press('Enter');
  await expect(player.find('.dock p')).toContainText(`Accuracy ${accuracy}`);
  await expect(player.element.getByRole('slider')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(player.find('.dock p')).toContainText(asShown(reason));
  const place = String(scored(moves.slice(0, step)));
  await expect(player.find('[data-meter=moves] dd')).toHaveText(place);
  await expect(player.element.getByRole('slider')).toHaveAttribute('aria-valuetext', new RegExp(`^Move ${place}: `));
  for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  await expect(player.button('Watch the better moves')).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(player.find('.dock')).toHaveCount(0);
  for (const move of better) {
    await expect(player.find('[data-mark=hinted]').first()).toBeVisible();
    await player.move(move, 'keys');
  }
  expect((await player.moves()).slice(moves.length)).toEqual(better);
  await expect(player.find('.badge')).not.toHaveText('With help');
});

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  test('a plan takes one tap for each move, with an arrow and the number of the column that it names', async ({
    player,
  }) => {
    await player.open({ suits: 4, seed: 1 });
    await player.call('load', played('a column of 25').position);
    await player.press(player.action('hint'), 'finger');
    await expect(player.toast).toContainText('step 1 of');
    const { plan } = await player.call('hint');
    for (const [step, move] of plan.slice(0, 3).entries()) {
      await expect(player.toast).toContainText(`step ${step + 1} of`);
      await expect(player.find('.pointers [data-arrow=better]')).toBeVisible();
      const named = (await player.toast.textContent()).match(/(?<=column )\d+/g);
      await expect(player.find('.number')).toHaveText([...new Set(named)]);
      const [from, , count] = move.split(/[-:]/).map(Number);
      await player.later();
      await player.tap(from, count);
      if (await player.find('[data-opened]').count()) await player.later().then(() => player.tap(from, count));
    }
    expect(await player.moves()).toEqual(plan.slice(0, 3));
    await player.press(player.toast.getByLabel('Close'), 'finger');
    await expect(player.find('.pointers > *')).toHaveCount(0);
  });

  test('a lost game’s worst decision is watched, tried again and later practised', async ({ player }) => {
    const { moves, accuracy, mistakes } = await lose(player);
    const tap = (target) => player.press(target, 'finger');
    await tap(player.action('computer'));
    await tap(player.find('.sheet [data-do=review]'));
    await tap(player.find('[data-do=mistake]').first());
    await expect(player.find('.pointers span')).toHaveText([/^Played/, /^Better/]);
    const { columns } = await player.state();
    await tap(player.button('Watch the better moves'));
    await expect(player.find('[data-side=better]')).toHaveAttribute('aria-pressed', 'true');
    await tap(player.button('Try again from here'));
    expect(await player.state()).toMatchObject({
      columns,
      moves: scored(moves.slice(0, mistakes[0].step)),
      canRedo: true,
    });
    await expect(player.find('.pointers [data-arrow=better]')).toBeVisible();
    await player.expectTrueTable();

    await player.call('newGame');
    await expect.poll(async () => (await player.call('getStats')).accuracy).toEqual([accuracy]);
    const { mistakes: count } = await player.call('getStats');
    const { id } = await player.state();
    await player.call('open', 'stats');
    await tap(player.find('[data-do=practise]'));
    const words = player.find('.dock p');
    await expect(words).toContainText('You had a better move here');
    expect(await player.state()).toMatchObject({ columns, seed: null });
    await player.playAll(mistakes[0].played);
    await expect(words).toContainText(asShown(mistakes[0].reason));
    for (let left = count; left > 0; left -= 1) await tap(player.element.getByRole('button', { name: /Next|Skip/ }));
    await expect(words).toContainText('You had a better move here');
    await player.playAll(mistakes[0].better);
    await expect(words).toContainText('Well played');
    expect((await player.call('getStats')).mistakes).toBe(count - 1);
    await player.call('undo');
    await tap(player.button('Done'));
    expect((await player.state()).id).toBe(id);
  });

  test('a grade is chosen with the game, shows on the table, and does not run out', async ({ player }) => {
    await player.open(FIRST_DEAL);
    await player.call('open', 'games');
    await player.press(player.find('.foot label', { hasText: 'Hard' }), 'finger');
    await player.press(player.button('Start a new game'), 'finger');
    await expect(player.find('.badge')).toHaveText('Hard');
    const isFresh = async () => {
      await player.call('newGame');
      return Math.abs((await player.state()).seed - 600_000) > 10_000;
    };
    await expect.poll(isFresh, { timeout: 60_000 }).toBe(true);
    await player.reload();
    const state = await player.state();
    expect([state.difficulty, spider('grade', state).difficulty]).toEqual(['hard', 'hard']);
  });
});
