import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { endgame, position } from './support/tool.ts';

test.beforeEach(({ player }) => player.open(FIRST_DEAL));

test('it opens on a dealt table', async ({ player }) => {
  await expect(player.find('[data-column]')).toHaveCount(54);
  await expect(player.action('deal')).toHaveText('5 deals left');
  await expect(player.find('.cards .space')).toHaveCount(8);
  await player.press(player.toast.getByLabel('Close'));
  await expect(player.find('[data-meter]:visible')).toHaveText(['Score500', 'Moves0', 'Time0:00']);
  await expect(player.action('seed')).toContainText('Deal #1');
  await expect(player.element.getByRole('dialog')).toHaveCount(0);
  await player.expectTrueTable();
});

test('targets light up, and a drop far below and to one side still lands', async ({ player, page }) => {
  const target = await player.point(8);
  await player.pickUp(4, 1, { x: target.x + 70, y: 700 });
  await expect(player.find('[data-mark=aimed]')).toHaveAttribute('data-column', '8');
  await expect(player.find('[data-mark=target]')).toHaveAttribute('data-column', '7');
  await page.mouse.up();
  expect(await player.moves()).toEqual(['4-8:1']);
});

test('a click sends a card to its best place, and a triple click is one move', async ({ player }) => {
  await player.call('load', endgame('K95', '6', 'QJT', '87', '432A'));
  await player.freezeClock();
  await player.click(1, 1, { clickCount: 3 });
  expect(await player.moves()).toEqual(['1-2:1']);
  await player.later();
  await player.click(1);
  expect(await player.moves()).toEqual(['1-2:1', '1-3:1']);
});

test('a refused deal explains itself and points at the empty column', async ({ player }) => {
  await player.call('load', position('no deal with an empty column'));
  await player.action('deal').click();
  await expect(player.toast).toContainText('put a card in each empty column');
  await expect(player.find('[data-slot="2"]')).toHaveAttribute('data-mark', 'needed');
});

test('a stuck game says why and offers ways out', async ({ player }) => {
  await player.call('load', position('no move and no stock'));
  await expect(player.ending).toContainText('No card can move');
  await player.ending.getByRole('button', { name: 'New game' }).click();
  await expect(player.ending).toBeHidden();
  expect(await player.events('stuck')).toEqual([{ reason: 'no-moves' }]);
});

test('the toolbar undoes, redoes and starts games that can be taken back', async ({ player }) => {
  await expect(player.action('undo')).toBeDisabled();
  await player.click(3);
  const played = await player.state();
  await player.action('undo').click();
  expect(await player.state()).toMatchObject({ moves: 0, score: 500, canRedo: true });
  await player.action('redo').click();
  for (const [control, expected] of [
    [player.action('restart'), { seed: 1, moves: 0 }],
    [player.action('new'), { suits: 2, moves: 0 }],
    [player.button('4 suits'), { suits: 4, moves: 0 }],
  ]) {
    await control.click();
    expect(await player.state()).toMatchObject(expected);
    await player.choose('Go back');
    expect(await player.state()).toEqual(played);
  }
});

test('Hint shows a move with a reason, then another, and the stock when it is time', async ({ player }) => {
  const marked = () =>
    player
      .find('[data-mark^=hint]')
      .evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.mark + dataset.column).join());
  await player.action('hint').click();
  await expect(player.spoken).toContainText(/Hint: .* from column \d+ to \d+\. \w+/);
  const first = await marked();
  await player.press(player.action('hint'));
  await expect(player.toast).toContainText('Or: ');
  expect(await marked()).not.toBe(first);
  for (let hint = await player.call('hint'); hint.move !== 'deal'; hint = await player.call('hint'))
    await player.call('play', hint.move);
  await expect(player.action('deal')).toHaveAttribute('data-mark', 'hinted');
});

test('with reduced motion nothing moves', async ({ player }) => {
  await player.action('deal').click();
  const moving = await player.element.evaluate(
    ({ shadowRoot }) => shadowRoot.getAnimations().filter((one) => !one.transitionProperty).length,
  );
  expect(moving).toBe(0);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  /** Animations are noted as they start, so that a slow machine cannot miss them. */
  const started = (player) => expect.poll(() => player.element.evaluate(() => window.started));
  const forget = (player) => player.element.evaluate(() => window.started.splice(0));
  test.beforeEach(({ player }) =>
    player.element.evaluate(() => {
      const { animate } = Element.prototype;
      window.started = [];
      Element.prototype.animate = function (frames, timing) {
        window.started.push(`${this.dataset.card ?? ''} ${Object.keys(frames[0] ?? frames)[0]}`);
        return animate.call(this, frames, timing);
      };
    }),
  );

  test('a refused drop glides back, and a card that cannot move is nudged', async ({ player, page }) => {
    await player.atRest();
    await forget(player);
    const home = await player.find('[data-card="7S"]').first().boundingBox();
    await player.pickUp(3, 1, await player.point(6));
    await expect(player.find('[data-mark=dragged]')).toHaveCount(1);
    await page.mouse.up();
    await started(player).toEqual(['7S translate']);
    await player.atRest();
    expect(await player.find('[data-card="7S"]').first().boundingBox()).toEqual(home);
    await player.click(2);
    await started(player).toEqual(['7S translate', '8S transform']);
    await expect(player.toast).toContainText('An 8 needs a 9');
  });

  test('a finished run keeps its faces on its way off the table', async ({ player, page }) => {
    await player.call('load', endgame('KQJT98765432', 'A', 'KQJT98765432', 'A'));
    await player.atRest();
    await player.element.evaluate((game) =>
      game.addEventListener('spider-run', () => {
        const ranks = [...game.shadowRoot.querySelectorAll('[data-done][data-flying] .rank')];
        window.leaving = ranks.filter((rank) => rank.checkVisibility({ visibilityProperty: true })).length;
      }),
    );
    await player.move('2-1:1', 'mouse');
    await expect.poll(() => page.evaluate(() => window.leaving)).toBe(13);
  });

  test('cards deal, turn and fly, and input in mid-flight strands none', async ({ player, page }) => {
    await page.keyboard.type('32');
    await started(player).toEqual(expect.arrayContaining(['7S translate', '3S transform']));
    await page.keyboard.type('ddudrdnduuu');
    await player.expectTrueTable();
    await player.atRest();
    await player.call('load', position('the last run wins'));
    await forget(player);
    await page.keyboard.type('21');
    await expect.poll(() => page.evaluate(() => window.started.length)).toBeGreaterThan(104);
    await page.keyboard.type('u');
    await player.atRest();
    await player.expectTrueTable();
    const [card, slot] = [await player.card(1, 0).boundingBox(), await player.find('[data-slot="1"]').boundingBox()];
    expect(card).toEqual(slot);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap is one move, and on the stock one deal', async ({ player, page }) => {
    await player.freezeClock();
    const { x, y } = await player.point(4);
    await page.touchscreen.tap(x, y - 20);
    await page.touchscreen.tap(x, y - 20);
    await player.action('deal').tap();
    await player.action('deal').tap();
    expect(await player.moves()).toEqual(['4-7:1', 'deal']);
  });

  test('a second finger is ignored, and a cancel puts the cards back', async ({ player }) => {
    const [over, other] = [await player.point(2), await player.point(4)];
    await player.touch('touchStart', await player.point(3));
    await player.touch('touchMove', over);
    await player.touch('touchStart', over, other);
    await expect(player.find('[data-mark=dragged]')).toHaveAttribute('data-card', '7S');
    await player.touch('touchCancel');
    await expect(player.find('[data-mark=dragged]')).toHaveCount(0);
    expect(await player.moves()).toEqual([]);
    await player.expectTrueTable();
  });

  test('help and rotation leave the game and its win screen alone', async ({ player, page }) => {
    await player.call('load', position('the last run wins'));
    await player.tap(2, 4);
    await player.menu('help');
    await player.element.getByRole('dialog').getByLabel('Close').tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(player.ending).toContainText('You won!');
    await expect(player.ending).toBeInViewport({ ratio: 1 });
  });
});
