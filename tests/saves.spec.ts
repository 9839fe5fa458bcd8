import { readFileSync } from 'node:fs';
import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const sample = (name) => readFileSync(`crates/spider-web/tests/data/${name}`, 'utf8');

test('a reload restores the game, its history and its clock, which runs only in sight', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.freezeClock();
  await player.later(500_000);
  await player.click(3);
  await player.later(65_000);
  await player.call('pause');
  await player.later(500_000);
  await player.call('resume');
  await player.action('deal').click();
  await player.action('undo').click();
  const before = await player.state();
  await page.addInitScript(() => addEventListener('DOMContentLoaded', () => Object.assign(clock, { frozenAt: 0 })));
  await player.reload();
  expect(await player.state()).toEqual(before);
  await expect(player.find('[data-meter=time] dd')).toHaveText('1:05');
  await player.action('redo').click();
  expect((await player.state()).stock).toBe(40);
});

test('killing the page right after a move loses nothing', async ({ player, page, context }) => {
  // A second tab keeps the browser's storage open, as a browser that outlives one page does.
  const survivor = new Player(await context.newPage(), player.origin);
  await player.open(FIRST_DEAL);
  await player.click(3);
  const shown = await player.state();
  const crash = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crash;
  await survivor.open('/');
  expect(await survivor.state()).toEqual(shown);
});

test('a link resumes on reload, spares other games, and is dropped once the player moves on', async ({
  player,
  page,
}) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  await player.open({ suits: 4, seed: 123 });
  await player.action('deal').click();
  await player.reload();
  expect(await player.state()).toMatchObject({ suits: 4, seed: 123, stock: 40 });
  await player.menu('games');
  await player.unfold();
  await player.find('li').filter({ hasText: '2 suits' }).getByRole('button', { name: 'Continue' }).click();
  expect(page.url()).toBe(`${player.origin}/`);
  await player.reload();
  expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
});

test('a seed can be typed loosely and shared, and a bad one gets a clear message', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open({ suits: 4, seed: '<b>x' });
  await expect(player.toast).toContainText('That is not a deal number');
  await player.menu('seed');
  const field = player.element.getByRole('textbox', { name: 'Deal number' });
  await field.fill('4294967296');
  await field.press('Enter');
  await expect(player.element.getByRole('alert')).toContainText('from 0 to 4,294,967,295');
  await field.fill(' #1,234 ');
  await player.choose('Play this deal');
  expect(await player.state()).toMatchObject({ suits: 4, seed: 1234 });
  await player.menu('seed');
  await player.choose('Copy a link to this deal');
  await expect(player.toast).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${player.origin}/?spider-game=spider&spider-suits=4&spider-seed=1234`,
  );
});

test('two tabs keep their own games and both results', async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.origin);
  await player.open(FIRST_DEAL);
  await other.open('/');
  await other.call('newGame', { seed: 2 });
  await other.call('play', 'deal');
  await player.click(3);
  await Promise.all([player.reload(), other.reload()]);
  expect([await player.state(), await other.state()]).toMatchObject([
    { seed: 1, moves: 1 },
    { seed: 2, stock: 40 },
  ]);
  await expect.poll(async () => (await player.call('exportData')).match(/^fact /gm)).toHaveLength(2);
});

test('blocked storage is told once and never stops play', async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await player.open(FIRST_DEAL);
  await expect(player.toast).toContainText('Closing this page will lose your moves');
  await player.click(3);
  await player.action('new').click();
  await player.choose('Go back');
  expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
  expect(await player.events('error')).toHaveLength(1);
});

test('version 1 storage opens, and a damaged game in it is set aside', async ({ player, page }) => {
  const items = JSON.parse(sample('storage-v1.json'));
  const install = async () => {
    await player.open('/embed.html');
    await page.evaluate((all) => {
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      indexedDB.deleteDatabase('spider:default:journal');
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`spider:default:${key}`, value);
    }, items);
    await player.open('/');
  };
  await install();
  expect(await player.state()).toMatchObject({ suits: 2, seed: 1, moves: 2, canRedo: true });

  const current = `game:${items.current.split('.')[1]}`;
  items[current] = items[current].slice(0, -3);
  await install();
  await expect(player.toast).toContainText('set aside');
  await expect(player.find('.root')).toHaveAttribute('data-theme', 'wine');
  expect(Object.values(await stored(page))).toContain(items[current]);
});

test('export and import go through a file, with a preview, and a bad file changes nothing', async ({
  player,
  page,
}) => {
  await player.open({ seed: 9 });
  await player.menu('data');
  const choose = async (buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await player.choose('Import a file');
    await (await chooser).setFiles({ name: 'data.txt', mimeType: 'text/plain', buffer });
  };
  const [file, dialog, before] = [sample('export-v1.txt'), player.element.getByRole('dialog'), await stored(page)];
  await choose(Buffer.from(file.replace('game ', 'game X')));
  await expect(dialog).toContainText('damaged at line 3. Nothing was changed.');
  await choose(Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(dialog).toContainText(/2 saved games.*2 games in your statistics.*1 changed setting/);
  expect(await stored(page)).toEqual(before);
  await player.choose('Import');
  expect(await player.state()).toMatchObject({ suits: 2, seed: 1, moves: 2 });

  await player.menu('data');
  const download = page.waitForEvent('download');
  await player.choose('Export to a file');
  await choose(readFileSync(await (await download).path()));
  await expect(dialog).toContainText('You already have everything');
});

test('a crash inside wasm brings back the saved game with a message', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.click(3);
  const saved = await player.state();
  // An exception that passes through wasm leaves it as a panic does: in mid-move and unusable.
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => {
      Date.now = now;
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await page.keyboard.press('d');
  await expect(player.toast).toContainText('back as it was last saved');
  expect(await player.state()).toEqual(saved);
  await player.click(4);
  expect((await player.state()).moves).toBe(2);
  await player.expectTrueTable();
});
