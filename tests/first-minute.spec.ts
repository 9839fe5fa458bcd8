import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { holdBack } from './support/late-script.ts';

const STEPS = ['Tap the 7', 'Put the 5', 'move together', 'empty column', 'glowing pile', 'finish a run'];

/** Does each step of the lesson with `act`, and goes on with `next`. */
async function goThroughLesson(player, act, next) {
  const task = player.find('.dock p');
  for (const step of STEPS) {
    await expect(task).toContainText(step);
    await player.atRest();
    await player.later();
    await act(step === 'glowing pile');
    if (step === 'empty column') continue;
    await expect(task).toHaveAttribute('data-verdict', 'right');
    await next();
  }
  await expect.poll(async () => (await player.state()).activity).toBe('game');
}

test.describe('on a phone, with motion', () => {
  test.use({ reducedMotion: 'no-preference', ...PHONE, viewport: { width: 390, height: 664 } });

  test('a first visitor gets an easy game and the lesson, which counts for nothing and is offered once', async ({
    player,
    page,
  }) => {
    await player.open();
    const game = await player.state();
    expect(game).toMatchObject({ suits: 1, difficulty: 'easy' });
    await player.press(player.button('Teach me'), 'finger');
    expect((await player.state()).activity).toBe('lesson');
    const tapWhatGlows = async (isDeal) => {
      const { x, y } = await (isDeal ? player.action('deal') : player.find('[data-mark=hinted]').first()).boundingBox();
      await page.touchscreen.tap(x + 20, y + 12);
    };
    await goThroughLesson(player, tapWhatGlows, () => player.press(player.find('[data-do="practice.next"]'), 'finger'));
    expect(await player.state()).toEqual(game);
    expect([await player.moves(), (await player.events('start')).length, await player.events('run')]).toEqual([
      [],
      1,
      [],
    ]);
    expect((await player.call('getStats')).played).toBe(0);
    await player.reload();
    await expect(player.toast).toBeHidden();
  });

  test('a lesson that a reload cuts short is offered again, and one that is left is not', async ({ player }) => {
    await player.open();
    await player.press(player.button('Teach me'), 'finger');
    await expect(player.find('.dock p')).toContainText(STEPS[0]);
    await player.reload();
    await player.press(player.button('Teach me'), 'finger');
    await player.press(player.button('Leave'), 'finger');
    await player.reload();
    await expect(player.toast).toBeHidden();
  });

  test('the offer blocks no card, and a tap just under the header is the card’s', async ({ player, page }) => {
    await player.open(FIRST_DEAL);
    await expect(player.toast).toContainText('New to Spider?');
    await player.tap(3);
    await expect(player.toast).toBeHidden();
    const { x, y } = await player.card(2, 0).boundingBox();
    await player.later();
    await page.touchscreen.tap(x + 15, y + 3);
    await expect(player.toast).toContainText('still face down');
  });
});

test('the lesson is under Learn, works by keys, and speaks to a screen reader', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await page.keyboard.press('m');
  await player.element.getByRole('region', { name: 'Learn' }).getByRole('button', { name: 'Lesson' }).press('Enter');
  await expect(player.spoken).toContainText('Tap the 7');
  await expect(player.toast).toContainText('Press Enter twice');
  await expect(player.find('.dock p')).toHaveRole('status');
  const pressKeys = async (isDeal) => {
    for (const key of isDeal ? ['d'] : ['Enter', 'Enter']) await page.keyboard.press(key);
  };
  await goThroughLesson(player, pressKeys, () => page.keyboard.press('Enter'));
});

test('the lesson is left at any point, by its button, a reload or another game, and the game is as it was', async ({
  player,
}) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  const game = await player.state();
  const otherGameAndBack = () => player.call('newGame').then(() => player.choose('Go back'));
  for (const leave of [() => player.choose('Leave'), () => player.reload(), otherGameAndBack]) {
    await player.call('open', 'lesson');
    await player.click(1);
    await expect(player.toast).toHaveText('A king needs an empty column.');
    await player.call('play', 'deal');
    await expect(player.find('.dock p')).toContainText('Not quite');
    await leave();
    expect(await player.state()).toEqual(game);
  }
});

test('a player who has played before is not offered the lesson', async ({ player, page }) => {
  // Held back, so that nothing is offered or noted on the first visit.
  await holdBack(page, '**/later-*.js');
  await page.goto(`${player.origin}/?suits=2&seed=1`);
  await player.playable();
  await player.click(3);
  await page.unroute('**/later-*.js');
  await player.reload();
  await expect(player.toast).toBeHidden();
});

test('a refusal says what this card needs', async ({ player }) => {
  await player.open(FIRST_DEAL);
  for (const [column, words] of [
    [2, 'An 8 needs a 9 or an empty column.'],
    [5, 'A jack needs a queen or an empty column.'],
  ]) {
    await player.click(column);
    await expect(player.toast).toHaveText(words);
  }
});

test('when no move gains, the stock invites a deal after a while, unless that is switched off', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ suits: 1, seed: 600_008 });
  const wait = async () => {
    await page.clock.runFor(4500);
    return player.action('deal').getAttribute('data-inviting');
  };
  expect(await wait()).toBeNull();
  await player.playAll(['6-4:1', '7-8:1', '9-2:1', '9-4:1', '1-4:1', '8-1:2', '1-6:3', '3-2:1']);
  expect(await wait()).toBe('');
  await expect(player.toast).toContainText('No move helps now');
  await player.set('Show when to deal');
  expect(await wait()).toBeNull();
});
