import { framed, GAME, test } from './support/embeds.ts';
import { expect, PHONE, Player } from './support/fixtures.ts';

const NOT_LOADED = /Failed to load|net::ERR_FAILED/;

test('two lines work from another origin, with the solver in a worker and no service worker', async ({
  embed,
  page,
}) => {
  const player = await embed(GAME);
  await player.ready();
  expect((await player.element.boundingBox()).height).toBeGreaterThan(600);
  await player.move('3-2:1', 'mouse');
  expect((await player.call('hint')).move).toMatch(/^\d+-\d+:\d+$/);
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('it fills its box and follows a hidden panel, a resize and a scaled ancestor', async ({ embed, page }) => {
  const player = await embed(`<div hidden style="width:900px;height:500px;scale:.6">${GAME}</div>`);
  await player.ready();
  await page.locator('body > div').evaluate((box) => box.removeAttribute('hidden'));
  await expect.poll(async () => (await player.card(1, 0).boundingBox()).width).toBeGreaterThan(35);
  expect(await player.element.evaluate((game) => [game.offsetWidth, game.offsetHeight])).toEqual([900, 500]);
  await player.move('3-2:1', 'mouse');
  await page.locator('body > div').evaluate((box) => Object.assign(box.style, { width: '400px', height: '700px' }));
  await expect.poll(async () => (await player.card(1, 0).boundingBox()).width).toBeLessThan(25);
  await player.move('4-8:1', 'mouse');
  expect(await player.moves()).toEqual(['3-2:1', '4-8:1']);
});

test('the full-screen button fills the screen', async ({ embed, page }) => {
  const player = await embed(GAME);
  await player.ready();
  await player.menu('fullscreen');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe('spider-solitaire');
});

test('host CSS stays out, ours stays in, and the owner’s properties and parts apply', async ({ embed, page }) => {
  const player = await embed(`<style>
      html { font-size: 40px; direction: rtl; } * { text-transform: uppercase; letter-spacing: 9px; color: lime; --w: 1px; --felt: red; }
      div, button, .card { display: inline; border: 9px solid; }
      spider-solitaire { --spider-table: rgb(1, 2, 3); --spider-font: serif; --spider-card-back: rgb(4, 5, 6); }
      spider-solitaire::part(button) { font-style: italic; }
    </style><p class="toast">host</p>${GAME}`);
  await player.ready();
  const undo = await player.action('undo').evaluate((node) => {
    const { textTransform, letterSpacing, color, fontSize, fontFamily, fontStyle } = getComputedStyle(node);
    return [textTransform, letterSpacing, color, fontSize, fontFamily, fontStyle];
  });
  expect(undo).toEqual(['none', 'normal', 'rgb(255, 255, 255)', '16px', 'serif', 'italic']);
  await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  expect(await player.card(1, 0).evaluate((card) => getComputedStyle(card, '::before').backgroundColor)).toBe(
    'rgb(4, 5, 6)',
  );
  await expect(page.locator('body > p')).toHaveCSS('display', 'block');
});

test('games on one page share neither keys nor saves', async ({ embed, page }) => {
  const first = await embed(`<input aria-label="Name"><style>spider-solitaire{height:380px}</style>${GAME}${GAME}`);
  const second = new Player(page, first.origin, page.locator('spider-solitaire').nth(1));
  await Promise.all([first.ready(), second.ready()]);
  await page.getByLabel('Name').pressSequentially('dd');
  await second.click(3);
  await page.keyboard.press('d');
  await second.reload();
  await first.ready();
  expect([await first.state(), await second.state()]).toMatchObject([
    { moves: 0, stock: 50 },
    { moves: 1, stock: 40 },
  ]);
});

test('removing it frees its worker and listeners, and putting it back resumes, even with no storage', async ({
  embed,
  page,
}) => {
  const player = await embed(GAME.replace('>', ' storage-key="none">'));
  await player.call('newGame', { seed: 2 });
  await player.call('play', 'deal');
  await player.call('hint');
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'document' });
    const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return found.listeners.filter(({ type }) => type === 'visibilitychange').length;
  };
  expect([(await listeners()) > 0, page.workers().length]).toEqual([true, 1]);
  const game = await player.element.elementHandle();
  await game.evaluate((element) => element.remove());
  await expect.poll(async () => [await listeners(), page.workers().length]).toEqual([0, 0]);
  await game.evaluate((element) => document.body.append(element));
  await player.ready();
  expect(await player.state()).toMatchObject({ seed: 2, stock: 40 });
  await player.expectTrueTable();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('wasm served with the wrong type still loads', async ({ embed, page }) => {
  await page.route('**/*.wasm', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
  );
  const player = await embed(GAME);
  expect((await player.call('hint')).move).not.toBeNull();
});

test.describe(() => {
  test.use({ expectedErrors: /worker|favicon|data:,/i });

  for (const [workers, count] of [
    ['blob:', 1],
    ["'none'", 0],
  ]) {
    test(`under a strict CSP with worker-src ${workers} it plays and solves`, async ({ embed, files, page }) => {
      const { origin } = files;
      const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; img-src ${origin}; worker-src ${workers}`;
      const player = await embed(GAME, { headers: { 'content-security-policy': policy } });
      await player.ready();
      await player.move('3-2:1', 'mouse');
      await player.check();
      await expect(player.toast).toContainText('Yes');
      await expect(player.find('[data-card="JH"] img')).toBeVisible();
      expect(page.workers()).toHaveLength(count);
    });
  }
});

test.describe(() => {
  test.use({ expectedErrors: NOT_LOADED });

  test('each failed download shows a message with Retry', async ({ embed, page }) => {
    const broken = new Set(['game', 'later', 'solver']);
    await page.route('**/assets/*', (route) =>
      broken.has(
        route
          .request()
          .url()
          .match(/assets\/(\w+)/)[1],
      )
        ? route.abort()
        : route.continue(),
    );
    const player = await embed(GAME);
    await expect(player.element.getByRole('alert')).toContainText('could not be loaded');
    broken.delete('game');
    await player.button('Retry').click();
    await player.action('hint').click();
    for (const name of ['later', 'solver']) {
      await expect(player.toast).toContainText('Part of the game could not be loaded');
      broken.delete(name);
      await player.button('Retry').click();
    }
    await expect(player.spoken).toContainText('Hint:');
    expect((await player.events('error')).map(({ kind }) => kind)).toEqual(['download', 'download', 'download']);
  });

  test('a move, a hint and the menu need no last script, and a panel that does offers Retry', async ({
    embed,
    page,
  }) => {
    await page.route('**/last-*', (route) => route.abort());
    const player = await embed(GAME);
    await player.playable();
    await player.move('3-2:1', 'mouse');
    await player.action('hint').click();
    await expect(player.spoken).toContainText(/Hint: .* from column/);
    await player.menu('help');
    await expect(player.toast).toContainText('Part of the game could not be loaded');
    await page.unroute('**/last-*');
    await player.choose('Retry');
    await expect(player.find('.sheet')).toContainText('Build runs from king');
  });
});

test.describe(() => {
  test.use(PHONE);

  test('bare felt scrolls the host page, and a card does not', async ({ embed, page }) => {
    const player = await embed(`${GAME}<div style="height:2000px"></div>`);
    await player.ready();
    const swipeUp = async ({ x, y }) => {
      await player.touch('touchStart', { x, y });
      for (const rise of [30, 60, 90]) await player.touch('touchMove', { x, y: y - rise });
      await player.touch('touchEnd');
    };
    await swipeUp(await player.point(5));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp({ x: 200, y: 450 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test.describe('the frame', () => {
  test('takes options from its address, and commands only from its parent', async ({ embed, files }) => {
    const { page, player, send } = await framed(
      embed,
      files,
      'suits=2&seed=1&theme=blue&text.undo=Oops&--spider-table=navy',
    );
    await expect(player.action('undo')).toHaveText('Oops');
    await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(0, 0, 128)');
    await page
      .frames()[2]
      .evaluate(() => parent.frames[0].postMessage({ spider: 1, command: 'play', argument: 'deal' }, '*'));
    expect(await send({ command: 'play', argument: '3-2' })).toMatchObject({ result: null });
    expect((await send({ command: 'getState' })).result).toMatchObject({ moves: 1, stock: 50 });
    expect(await page.evaluate(() => heard.find(({ event }) => event === 'spider-move'))).toMatchObject({
      spider: 1,
      detail: { move: '3-2:1' },
    });
    expect((await send({ command: 'play', argument: '1-2' })).error).toContain('one rank higher');
    expect((await send({ command: 'remove' })).error).toContain('unknown command');
    expect((await send({ spider: 2, command: 'undo' })).error).toContain('version 1');
    await send({ command: 'setOptions', argument: { suits: 4 } });
    expect((await player.state()).suits).toBe(4);
  });

  test('plays and solves in a sandbox, without saves', async ({ embed, files }) => {
    const { player, send } = await framed(embed, files, 'suits=2&seed=1', 'sandbox="allow-scripts"');
    await expect(player.toast).toContainText('Closing this page will lose your moves');
    await player.card(3, 5).click();
    expect((await send({ command: 'hint' })).result.move).toMatch(/^\d/);
    expect((await player.state()).moves).toBe(1);
  });

  test('answers any message with a result, an error or silence, and plays on', async ({ embed, files }) => {
    const { page, player, send } = await framed(embed, files, 'seed=1');
    const sent = await page.evaluate(() => {
      let state = 1;
      const pick = (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      };
      const plain = [
        null,
        undefined,
        0,
        -1,
        2 ** 53,
        Number.NaN,
        1n,
        true,
        '',
        'deal',
        '3-2',
        '<img src=x>',
        '\ud800',
        new Map(),
        [],
      ];
      const keys = [
        'game',
        'suits',
        'seed',
        'relaxed',
        'columns',
        'stock',
        'theme',
        'controls',
        'lang',
        'undo',
        '__proto__',
      ];
      const value = (depth) =>
        depth && pick([0, 1]) ? { [pick(keys)]: value(depth - 1), [pick(keys)]: value(depth - 1) } : pick(plain);
      const commands = [
        'newGame',
        'load',
        'play',
        'undo',
        'importData',
        'setOptions',
        'setText',
        'getState',
        'constructor',
        7,
      ];
      for (let id = 0; id < 400; id += 1) {
        frames[0].postMessage(value(2), '*');
        frames[0].postMessage(
          { spider: pick([1, 1, 1, 1, '1']), id, command: pick(commands), argument: value(2) },
          '*',
        );
      }
      return 400;
    });
    await page.waitForFunction(
      (count) => heard.filter((reply) => 'result' in reply !== 'error' in reply).length === count,
      sent,
    );
    expect(await page.evaluate(() => heard.filter(({ detail }) => detail?.kind === 'crash'))).toEqual([]);
    await send({ command: 'newGame', argument: { game: 'spider' } });
    expect(await send({ command: 'play', argument: 'deal' })).toMatchObject({ result: null });
    await player.expectTrueTable();
  });
});

test('an element that is rendered again, or moved, goes on with its game and clock', async ({ embed, page }) => {
  const player = await embed(`<main>${GAME}</main>`);
  await player.call('play', '3-2');
  await page.locator('main').evaluate((box, tag) => Object.assign(box, { innerHTML: tag }), GAME);
  await player.ready();
  await player.element.evaluate((game) => {
    game.remove();
    document.body.append(game);
  });
  await player.later(240_000);
  await player.call('play', '4-7');
  expect((await player.state()).moves).toBe(2);
  await expect(player.find('[data-meter=time] dd')).toHaveText(/^4:/);
});

test('a seed set while the element is off the page is dealt when it returns', async ({ embed }) => {
  const player = await embed(GAME);
  await player.ready();
  await player.element.evaluate(async (game) => {
    await game.remove();
    game.setAttribute('seed', '77');
    document.body.append(game);
    await game.ready;
  });
  expect((await player.state()).seed).toBe(77);
});
