import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, FIRST_DEAL, html, Player, test } from './support/fixtures.ts';
import { instrument } from './support/in-page.ts';
import { solve } from './support/tool.ts';

const savedGame = (page) =>
  page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(':record:'))[1]);

/** As another program on the origin would. */
function fillStorage() {
  for (let size = 1 << 23, filler = ''; size >= 1; size >>= 1) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {}
  }
}

/** Its entries' keys, once every write before now has ended. */
async function journalKeys() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await answer(indexedDB.open('spider:default:journal'));
  const names = await answer(database.transaction('entries').objectStore('entries').getAllKeys());
  database.close();
  return names.map(([, , key]) => key);
}

const FAILURES = {
  'is blocked': () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  'never answers': () => Object.assign(IDBFactory.prototype, { open: () => new EventTarget() }),
  'is full': () =>
    Object.assign(IDBObjectStore.prototype, {
      put() {
        throw new DOMException('full', 'QuotaExceededError');
      },
    }),
};

test('killing the browser loses no move', async ({ playwright, launchOptions, host, scratch }) => {
  const { origin } = await host();
  const start = async (address) => {
    const options = { ...launchOptions, reducedMotion: 'reduce', serviceWorkers: 'block' };
    const context = await playwright.chromium.launchPersistentContext(scratch, options);
    await context.addInitScript(instrument);
    const player = new Player(await context.newPage(), origin);
    await player.open(address);
    return player;
  };
  const player = await start({ seed: 1 });
  for (const move of solve({ seed: 1 }).slice(0, 50)) await player.move(move, 'keys');
  const shown = await player.state();
  await player.page.evaluate(journalKeys);
  const closed = player.page.context().waitForEvent('close');
  const processes = await (await player.page.context().browser().newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  );
  execFileSync('kill', ['-KILL', ...processes.processInfo.map(({ id }) => String(id))]);
  await closed;

  const next = await start('/');
  expect([await next.state(), await next.call('getStats')]).toMatchObject([shown, { played: 1, inPlay: 1 }]);
  await next.page.context().close();
});

test('a win with storage full is kept without a word, and is stored once there is room', async ({ player, page }) => {
  await player.open('/embed.html');
  await page.evaluate(fillStorage);
  await player.open('/');
  await player.call('newGame', { seed: 1 });
  await player.playAll(solve({ seed: 1 }));
  await expect(player.ending).toContainText('You won!');
  for (let visit = 0; visit < 3; visit += 1) {
    expect(await player.events('error')).toEqual([]);
    await player.reload();
    await expect(player.ending).toContainText('You won!');
    expect(await player.call('getStats')).toMatchObject({ played: 1, won: 1 });
  }
  const keys = await page.evaluate(journalKeys);
  expect(keys.filter((key) => key === 'ledger:AB')).toHaveLength(1);

  await page.evaluate(() => localStorage.removeItem('filler'));
  await player.call('getStats');
  await page.addInitScript(FAILURES['is blocked']);
  await player.reload();
  expect(await player.call('getStats')).toMatchObject({ played: 1, won: 1 });
});

test('the journal forgets what has long been in storage', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await player.call('getStats');
  expect(await page.evaluate(journalKeys)).toContain('ledger:AB');
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 2 * 3_600_000;
  });
  await player.reload();
  await expect.poll(() => page.evaluate(journalKeys)).not.toContain('ledger:AB');
  expect((await player.state()).moves).toBe(1);
});

for (const [failure, bringAbout] of Object.entries(FAILURES)) {
  test(`where IndexedDB ${failure} the game saves, and a full storage is told with Export`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(bringAbout);
    await player.open(FIRST_DEAL);
    await player.click(3);
    await player.reload();
    expect([await player.state(), await player.call('getStats')]).toMatchObject([{ moves: 1 }, { played: 1 }]);
    const lastGood = await savedGame(page);
    await page.evaluate(fillStorage);
    await player.click(4);
    await expect(player.toast).toContainText('Closing this page will lose your latest moves');
    expect(await savedGame(page)).toBe(lastGood);

    const download = page.waitForEvent('download');
    await player.choose('Export');
    await expect(player.toast).toContainText('in your downloads');
    const file = readFileSync(await (await download).path(), 'utf8');
    expect(file.match(/^game (.*)/m)[1].length).toBeGreaterThan(lastGood.length - '2.'.length);
    await player.action('new').click();
    await expect(player.toast).toContainText('You have left your last game.');

    await page.evaluate(() => localStorage.removeItem('filler'));
    await expect(player.toast).toContainText('Your last game is saved.');
    await player.choose('Go back');
    await expect(player.toast).toBeHidden();
    await player.reload();
    expect((await player.state()).moves).toBe(2);
  });
}

test('storage-key="none" stores nothing anywhere, and says so', async ({ page, host }) => {
  const body =
    '<script type="module" src="/spider-solitaire.js"></script><spider-solitaire storage-key="none" style="height:600px"></spider-solitaire>';
  const player = new Player(page, (await host({ pages: { '/host.html': html(body) } })).origin);
  await player.open('/host.html');
  await player.call('play', 'deal');
  await player.action('new').click();
  await expect(player.toast).toContainText('You have left your last game.');
  await player.menu('data');
  await expect(player.element.getByRole('dialog')).toContainText('cannot keep your games');
  const stored = () => indexedDB.databases().then((all) => all.length + localStorage.length + sessionStorage.length);
  expect(await page.evaluate(stored)).toBe(0);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load|ERR_/ });

  test('old saves need the later script only until they have been migrated', async ({ player, page }) => {
    const { storage } = JSON.parse(readFileSync('crates/spider-web/tests/data/history-v2.json', 'utf8'));
    await player.open('/embed.html');
    await page.evaluate((all) => {
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`spider:default:${key}`, value);
    }, storage);
    await player.open('/');
    await page.route('**/later-*', (route) => route.abort());
    await page.reload();
    await player.playable();
    expect(await player.state()).toMatchObject({ seed: 9, stock: 30 });
  });
});

test.describe('in Safari', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1',
  });

  async function giveUpAGame(player) {
    await player.open(FIRST_DEAL);
    await player.click(3);
    await player.call('newGame');
    await player.call('play', 'deal');
    await player.call('getStats');
    await player.call('newGame');
  }

  test('a player with results is told once that they may be cleared', async ({ player, page }) => {
    await giveUpAGame(player);
    await expect(player.toast).toContainText('Safari may clear your results');
    await player.choose('Keep them safe');
    await expect(player.find('.sheet')).toContainText('Add to Home Screen');
    await Promise.all([page.waitForEvent('download'), player.choose('Export to a file')]);
    await player.reload();
    await expect(player.toast).not.toContainText('Safari');
  });

  test('one who has installed the game is not', async ({ player, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await giveUpAGame(player);
    await expect(player.toast).not.toContainText('Safari');
  });
});

test('the picker gives the true count of unfinished games, and lists them all', async ({ player }) => {
  await player.open({ seed: 1 });
  await player.element.evaluate(async (game) => {
    for (let seed = 2; seed <= 231; seed += 1) await game.newGame({ seed }).then(() => game.play('deal'));
  });
  await player.menu('games');
  await expect(player.find('summary')).toHaveText('Unfinished games: 230');
  await player.unfold();
  const rows = player.find('.entries > li');
  await expect
    .poll(
      () =>
        rows
          .last()
          .scrollIntoViewIfNeeded()
          .then(() => rows.count()),
      { intervals: [50] },
    )
    .toBe(230);
  await expect(rows.last()).toContainText('#2');
});

test('the clock stops after five minutes with no input', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.freezeClock();
  await player.click(3);
  await player.later(8 * 3_600_000);
  await expect(player.find('[data-meter=time] dd')).toHaveText('5:00');
  await player.click(4);
  expect(await player.element.evaluate((game) => game.state.time)).toBe(300);
});
