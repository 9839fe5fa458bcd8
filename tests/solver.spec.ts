import { readFileSync } from 'node:fs';
import { expect, FIRST_DEAL, PHONE, Player, test } from './support/fixtures.ts';
import { holdBack } from './support/late-script.ts';
import { endgame, position, spider, trap } from './support/tool.ts';

const LOSING_LINE = ['1-6:1', '5-4:1', '2-1:1'];

async function loseInTheTrap(player) {
  await player.open(FIRST_DEAL);
  await player.call('load', trap());
  await player.playAll(LOSING_LINE);
}

test('the solver finds the same win in wasm as natively', async ({ player, page }) => {
  await player.open();
  await page.route('**/glue.js', (route) => route.fulfill({ path: 'www/generated/spider-worker.js' }));
  const bytes = [...readFileSync('www/generated/spider-worker_bg.wasm')];
  const line = await page.evaluate(async (module) => {
    const wasm = await import('/glue.js');
    await wasm.default({ module_or_path: new Uint8Array(module) });
    return wasm.solveWithin('spider', '4', '1', 500_000);
  }, bytes);
  expect(line.split(' ')).toEqual(spider('solve', { suits: 4, seed: 1 }, '--nodes', 500_000).moves);
});

test('deals are winnable without the solver, fresh once it has loaded, and pure chance on request', async ({
  player,
  page,
}) => {
  const release = await holdBack(page, '**/solver-*.wasm');
  await player.open({ suits: 2 });
  await player.call('play', 'deal');
  await player.action('new').click();
  await expect(player.find('.badge')).toHaveText('Winnable');
  release();

  const isFromPool = (seed) => seed >= 500_000 && seed < 510_000;
  await expect
    .poll(() =>
      player
        .action('new')
        .click()
        .then(async () => isFromPool((await player.state()).seed)),
    )
    .toBe(false);
  await expect(player.find('.badge')).toHaveText('Winnable');
  expect(spider('solve', await player.state(), '--nodes', 2_000_000).verdict).toBe('winnable');
  await player.set('Winnable deals');
  await player.action('new').click();
  await expect(player.find('.badge')).toBeEmpty();
});

test('Auto-finish lights up only when the game is clearly won, and can be undone', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await expect(player.action('finish')).toBeDisabled();
  await player.call('load', endgame('K95', '6', 'QJT', '87', '432A'));
  await player.action('finish').click();
  await expect(player.ending).toContainText('You won!');
  const [{ moves, score, assisted }] = await player.events('win');
  expect([moves > 3, score, assisted]).toEqual([true, 1300 - moves, false]);
  await player.action('undo').click();
  expect(await player.state()).toMatchObject({ status: 'playing', moves: moves - 1 });
});

test('a lost game is rescued from the stuck screen, and its win is assisted', async ({ player }) => {
  await loseInTheTrap(player);
  await expect(player.ending).toContainText('Too few cards');
  await expect(player.ending.locator('.choices button')).toHaveText([
    'New game',
    'Restart',
    'Back to where I could win',
    'Review',
  ]);
  await player.choose('Back to where I could win');
  await expect(player.toast).toContainText('Went back to move 1');
  expect(await player.state()).toMatchObject({ moves: 1, canRedo: true, status: 'playing' });
  await player.menu('check');
  await expect(player.toast).toContainText(/Yes, this game can still be won.*With help/);
  await player.choose('Show me');
  await player.button('Speed 1×').click();
  await player.button('Speed 2×').click();
  await expect(player.ending).toContainText(/You won!.*With help/);
});

test('"Can I win?" says no to a lost game and offers the way back', async ({ player }) => {
  await loseInTheTrap(player);
  await player.check();
  await expect(player.toast).toContainText('No, this game cannot be won');
  await expect(player.toast.getByRole('button', { name: 'Back to where I could win' })).toBeVisible();
});

test('"Show me" can be paused, stepped and taken over', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.action('deal').click();
  await player.menu('show');
  await expect(player.element.getByRole('dialog')).toContainText('sees the hidden cards');
  await player.choose('From the start');
  await player.choose('Pause');
  const shown = (await player.moves()).length;
  await player.button('Step').click();
  await player.button('Step').click();
  await player.choose('Back');
  await player.choose('Take over');
  expect(await player.moves()).toHaveLength(shown + 2);
  expect(await player.state()).toMatchObject({ stock: 50, moves: shown });
  await expect(player.find('.badge')).toHaveText('With help');
  await expect(player.action('undo')).toBeVisible();
});

test('moves that provably lead nowhere end the game', async ({ player }) => {
  const start = position('no move and no stock');
  // A four may now pass between the two fives for ever, and uncovers only a king.
  start.columns[0].up.push(start.columns[0].down.pop());
  await player.open(FIRST_DEAL);
  await player.call('load', start);
  await expect(player.ending).toContainText('no way left to win');
  await player.call('play', '1-8');
  await player.ending.getByLabel('Close').click();
  await player.call('play', '8-7');
  await player.call('hint');
  await expect(player.ending).toBeHidden();
  expect(await player.events('stuck')).toEqual([{ reason: 'no-way-to-win' }]);
  expect((await player.state()).status).toBe('playing');
});

test('an answer about an old position is dropped', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.call('hint');
  await player.menu('check');
  await player.button('Yes, let it look').evaluate((button) => {
    const { host } = button.getRootNode();
    button.click();
    return host.play('deal');
  });
  await page.keyboard.press('h');
  await expect(player.spoken).toContainText('Hint:');
  await expect(player.toast).not.toContainText('won');
  await expect(player.find('.badge')).toBeEmpty();
});

test('an idle game has no timer, frame or search running', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.busy = new Set();
    window.started = 0;
    window.nextFrame = requestAnimationFrame.bind(window);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      this.addEventListener('message', ({ data }) => data.isFinal && busy.delete(data.id));
      if (request.kind === 'ask') busy.add(request.id);
      if (request.kind === 'cancel') busy.delete(request.id);
      window.started += 1;
      postMessage.call(this, request);
    };
    for (const [name, undo] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [schedule, cancel] = [window[name], window[undo]];
      window[undo] = (id) => busy.delete(name + id) && cancel(id);
      window[name] = (run, millis) => {
        const id = schedule(() => (name === 'setInterval' || busy.delete(name + id)) && run(), millis);
        busy.add(name + id);
        window.started += 1;
        return id;
      };
    }
  });
  await player.open(FIRST_DEAL);
  await player.call('hint');
  // A loop is between two turns now and then, so quiet must last: for a second's worth of frames on end.
  const isQuiet = () =>
    page.evaluate(async () => {
      const before = window.started;
      for (let frames = 0; frames < 60 && busy.size === 0; frames += 1) await new Promise(nextFrame);
      return busy.size === 0 && window.started === before;
    });
  await expect.poll(isQuiet, { timeout: 30_000 }).toBe(true);
  await player.click(3);
  expect(await isQuiet(), 'a running clock is noticed').toBe(false);
});

test('a crashed worker is reported, and Retry starts another', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.call('hint');
  await player.click(3);
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await player.action('hint').click();
  await expect(player.toast).toContainText('The computer could not answer');
  await player.choose('Retry');
  await expect(player.spoken).toContainText('Hint:');
  expect((await player.state()).moves).toBe(1);
});

test('a lost game is reviewed by keyboard and played on from before the losing move', async ({ player, page }) => {
  await loseInTheTrap(player);
  await player.button('Review').press('Enter');
  await player.button('Where did I lose?').press('Enter');
  await player.button('Yes, let it look').press('Enter');
  await expect(player.find('.dock p')).toContainText(
    'Winnable until move 1. The losing move: ace of spades from column 5 to 4. This wins:',
  );
  const slider = player.element.getByRole('slider');
  await slider.focus();
  await expect(player.find('.track i')).toHaveCount(3);
  await page.keyboard.press('ArrowLeft');
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 2: lost');
  await page.keyboard.press('ArrowLeft');
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 1: winnable');
  await expect(player.find('[data-mark=hinted]').first()).toBeVisible();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(player.find('.dock')).toHaveCount(0);
  await expect(player.toast).toContainText('keeps the game winnable');
  await expect(player.find('[data-mark=hinted]').first()).toBeVisible();
  await player.reload();
  expect(await player.state()).toMatchObject({ moves: 1, canRedo: true, status: 'playing' });
});

test('a win is compared with the shortest line', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.call('load', position('the last run wins'));
  await player.playAll(['2-3', '3-4', '4-1']);
  await player.choose('Review');
  await player.choose('See every card');
  await expect(player.find('.dock p')).toContainText('Won in 3 moves. The shortest way found takes 1.');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

  test('a lost game is scrubbed through and shared, and a damaged link harms nothing', async ({
    player,
    page,
    context,
    host,
  }) => {
    await loseInTheTrap(player);
    await player.button('Review').tap();
    await player.choose('Where did I lose?');
    await player.choose('Yes, let it look');
    await player.later();
    await player.element.getByRole('slider').tap({ position: { x: 4, y: 20 } });
    expect((await player.state()).moves).toBe(0);
    await player.button('Key move').tap();
    expect((await player.state()).moves).toBe(1);
    await player.button('Share').tap();
    await expect(player.toast).toHaveText('Copied.');
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

    const friend = new Player(await context.newPage(), (await host()).origin);
    await friend.open(FIRST_DEAL);
    await friend.tap(3);
    const own = await friend.state();
    await friend.open(`/${hash.slice(0, -2)}`);
    await expect(friend.toast).toContainText('damaged or cut short');
    expect(await friend.state()).toEqual(own);
    await friend.open(`/index.html${hash}`);
    await friend.choose('Where did I lose?');
    await expect(friend.find('.dock p')).toContainText('The losing move');
    await friend.find('.dock [data-do=close]').tap();
    expect(await friend.state()).toEqual(own);
    expect(friend.page.url()).not.toContain('#');
  });
});

test('a solution that is playing does not run on into another game', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.playAll(['deal', 'deal']);
  await player.call('undo');
  await player.call('newGame', { suits: 1, seed: 2 });
  await player.menu('show');
  await player.choose('From here');
  await expect(player.find('.dock')).toBeVisible();
  await player.element.evaluate((game) =>
    Object.entries({ suits: 2, seed: 1 }).map((pair) => game.setAttribute(...pair)),
  );
  await expect(player.find('.dock')).toHaveCount(0);
  expect(await player.state()).toMatchObject({ seed: 1, stock: 40 });
});
