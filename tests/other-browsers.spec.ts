import { writeFileSync } from 'node:fs';
import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { tableFaults } from './support/in-page.ts';
import { parseMove, played, puzzle, solve, winnable } from './support/tool.ts';
import { startBrowser, which } from './support/webdriver.ts';

const BROWSERS = {
  WebKit: {
    isPresent: which('WebKitWebDriver') && which('xvfb-run'),
    command: (port) => [
      // With no GPU, painting through Mesa's software OpenGL now and then crashes WebKit's compositor.
      'env',
      'WEBKIT_SKIA_ENABLE_CPU_RENDERING=1',
      'xvfb-run',
      '--auto-servernum',
      '--server-args=-screen 0 1400x1000x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    capabilities: {},
  },
  Firefox: {
    isPresent: which('geckodriver') && which('firefox-esr', 'firefox'),
    command: (port) => ['geckodriver', '--port', port],
    capabilities: { 'moz:firefoxOptions': { binary: which('firefox-esr', 'firefox'), args: ['-headless'] } },
  },
};

/** Where something will come to rest. `depth` counts matches from the last. */
async function pointOf({ shadowRoot: root }, [selector, depth]) {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  while (root.querySelector('.card[hidden]')) await new Promise(requestAnimationFrame);
  for (const animation of root.getAnimations()) animation.finish();
  const box = [...root.querySelectorAll(selector)].at(-depth).getBoundingClientRect();
  return {
    type: 'pointerMove',
    duration: 0,
    x: Math.round(box.x + box.width / 2),
    y: Math.round(box.y + (depth > 1 ? 3 : box.height / 2)),
  };
}

const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

function handsOn(browser) {
  const point = (selector, depth = 1) => browser.onGame(pointOf, [selector, depth]);
  const click = async (selector) => browser.mouse(await point(selector), down, up);
  const has = (selector) => browser.onGame((game, wanted) => Boolean(game.shadowRoot.querySelector(wanted)), selector);
  return {
    point,
    click,
    waitFor: (selector) => expect.poll(() => has(selector), { message: selector, timeout: 60_000 }).toBe(true),
    async play(move) {
      const { from, to, count } = parseMove(move);
      if (move === 'deal') await click('[data-action=deal]');
      else
        await browser.mouse(
          await point(`[data-column="${from}"]`, count || 1),
          down,
          await point(`[data-slot="${to}"]`),
          up,
        );
    },
    state: () => browser.onGame((game) => game.state),
    textOf: (selector) =>
      browser.onGame((game, wanted) => game.shadowRoot.querySelector(wanted)?.textContent ?? '', selector),
  };
}

for (const [name, setup] of Object.entries(BROWSERS)) {
  test(`${name} plays a whole game, with drag, tap, reload and the solver`, async ({ host }, info) => {
    test.skip(!setup.isPresent, `${name} is absent and could not be installed`);
    test.setTimeout(400_000);
    const { origin } = await host();
    const browser = await startBrowser(setup);
    const { play, click, state, textOf } = handsOn(browser);
    try {
      await browser.post('/window/rect', { width: 1200, height: 900 });
      await browser.post('/url', { url: `${origin}/?suits=2&seed=1` });
      await click('[data-column="3"]');
      await browser.post('/refresh');
      expect(await state()).toMatchObject({ moves: 1 });
      await click('[data-action=computer]');
      await expect.poll(() => browser.onGame((game) => Boolean(game.shadowRoot.querySelector('.menu')))).toBe(true);
      await click('.menu [data-do=check]');
      await expect
        .poll(() => browser.onGame((game) => Boolean(game.shadowRoot.querySelector('.sheet .pill'))))
        .toBe(true);
      await click('[data-do="peek.confirm"]');
      await expect.poll(() => textOf('.toast')).toContain('Yes');
      await click('[data-action=undo]');

      for (const [number, move] of solve(FIRST_DEAL).slice(0, -1).entries()) {
        await play(move);
        if (number === 50) writeFileSync(info.outputPath('table.png'), await browser.screenshot(), 'base64');
      }
      await expect
        .poll(() => browser.onGame((game) => game.shadowRoot.querySelector('[data-action=finish]').disabled))
        .toBe(false);
      await click('[data-action=finish]');
      await expect.poll(() => textOf('.ending')).toContain('You won!');
      expect(await browser.onGame(tableFaults)).toEqual([]);
    } finally {
      await browser.quit();
    }
  });

  test(`${name} makes a mixed move, reviews, exports and reloads offline, in German`, async ({ host }, info) => {
    test.skip(!setup.isPresent, `${name} is absent and could not be installed`);
    const server = await host();
    const browser = await startBrowser(setup);
    const { point, click, state, textOf } = handsOn(browser);
    const { position } = played('a mixed sequence');
    const depth = position.columns[1].up.length - position.columns[1].up.lastIndexOf('9C');
    try {
      await browser.post('/window/rect', { width: 1200, height: 900 });
      await browser.post('/url', { url: `${server.origin}/de.html` });
      await browser.onGame((game, start) => game.load(start), position);
      await browser.mouse(await point('[data-column="2"]', depth), down, await point('[data-slot="3"]'), up);
      const moved = await state();
      expect([moved.moves > 1, moved.columns[2].up.includes('9C')]).toEqual([true, true]);

      await browser.onGame((game) => game.open('review'));
      await expect.poll(() => textOf('.judgement'), { timeout: 60_000 }).toMatch(/\d/);
      writeFileSync(info.outputPath('review.png'), await browser.screenshot(), 'base64');
      await click('.dock .tool[data-do=close]');
      await browser.onGame((game) => {
        // The file is read where the browser would save it.
        HTMLAnchorElement.prototype.click = function () {
          window.exported = fetch(this.href).then((file) => file.text());
        };
        return game.open('data');
      });
      await click('[data-do=export]');
      expect(await browser.onGame(() => window.exported)).toMatch(/^spider-solitaire-data 3\n.*^game .*^end\n$/ms);

      const isKept = () =>
        browser.onGame(
          async () =>
            Boolean(navigator.serviceWorker.controller) &&
            (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.includes('language-de')),
        );
      await expect.poll(isKept, { timeout: 60_000 }).toBe(true);
      server.options.intercept = (request) => Boolean(request.destroy());
      // Firefox's driver refreshes past the service worker, as Shift and Reload do.
      await browser.post('/url', { url: `${server.origin}/de.html` });
      expect(await state()).toMatchObject({ columns: moved.columns, moves: moved.moves });
      expect(await textOf('[data-action=menu]')).toBe('Menü');
      expect((await browser.onGame((game) => game.hint())).plan).not.toEqual([]);
    } finally {
      await browser.quit();
    }
  });
}

/** Plays the lesson, a puzzle and a game of Scorpion, which is a friend's challenge if there is a link. */
async function playEverything(browser, origin, link) {
  const { play, click, waitFor, state, textOf } = handsOn(browser);
  const open = (name) => browser.onGame((game, wanted) => game.open(wanted), name);
  await browser.post('/window/rect', { width: 1200, height: 1000 });
  await browser.post('/url', { url: `${origin}/` });
  await open('lesson');
  for (const moves of [['3-5:1'], ['3-5:1'], ['2-5:3'], ['2-4:1', 'deal'], ['5-3:6']]) {
    await waitFor('[data-verdict=open]');
    for (const move of moves) await play(move);
    await waitFor('[data-verdict=right]');
    await click('[data-do="practice.next"]');
  }
  await expect.poll(async () => (await state()).activity).toBe('game');

  await open('puzzles');
  await waitFor('[data-verdict=open]');
  for (const move of puzzle(/\d+/.exec(await textOf('.heading strong'))[0]).solution) await play(move);
  await expect.poll(() => textOf('.dock p')).toContain('Solved!');

  const deal = winnable({ game: 'scorpion', suits: 4 });
  await browser.post('/url', { url: link ?? `${origin}/en/scorpion.html?seed=${deal.seed}` });
  if (link) await expect.poll(async () => (await state()).challenge).not.toBeNull();
  for (const move of solve(deal)) await play(move);
  await expect.poll(() => textOf('.ending')).toContain(link ? 'It is a draw.' : 'You won!');
  return browser.onGame((game) => Promise.all([game.shareLink('challenge'), game.exportData()]));
}

for (const [first, second] of [Object.keys(BROWSERS), Object.keys(BROWSERS).reverse()]) {
  test(`${first} challenges ${second}, each after the lesson and a puzzle, and its export is taken in`, async ({
    host,
  }) => {
    test.skip(
      !BROWSERS[first].isPresent || !BROWSERS[second].isPresent,
      'a browser is absent and could not be installed',
    );
    test.setTimeout(400_000);
    const { origin } = await host();
    const within = async (name, use) => {
      const browser = await startBrowser(BROWSERS[name]);
      return use(browser).finally(browser.quit);
    };
    const [link, data] = await within(first, (browser) => playEverything(browser, origin));
    await within(second, async (browser) => {
      await playEverything(browser, origin, link);
      const imported = (game, text) => game.importData(text).then(() => game.getStats());
      expect(await browser.onGame(imported, data)).toMatchObject({ played: 2, won: 2 });
    });
  });
}
