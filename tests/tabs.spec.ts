import { execFileSync } from 'node:child_process';
import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';
import { solve } from './support/tool.ts';

async function linesIn(player) {
  await player.element.focus();
  await player.page.keyboard.press('t');
  await expect(player.element.getByRole('slider')).toBeVisible();
  return player.find('.lines button');
}

function hasCommit(commit) {
  try {
    return Boolean(execFileSync('git', ['rev-parse', '--verify', '--quiet', `${commit}^{commit}`], { stdio: 'pipe' }));
  } catch {
    return false;
  }
}

test('two windows follow each other’s moves and settings', async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.origin);
  await player.open(FIRST_DEAL);
  await other.open('/');
  await player.click(3);
  await expect.poll(() => other.state()).toEqual(await player.state());
  await other.set('Wine');
  await expect(player.find('.root')).toHaveAttribute('data-theme', 'wine');
  await other.expectTrueTable();
});

test('three tabs that move at the same moment keep all their lines', async ({ player, context }) => {
  const tabs = [
    player,
    new Player(await context.newPage(), player.origin),
    new Player(await context.newPage(), player.origin),
  ];
  for (const tab of tabs) await tab.open(FIRST_DEAL);
  // Each holds its thread until the moment, so none hears of another's move before making its own.
  const playAt = (game, [move, moment]) => {
    while (Date.now() < moment);
    return game.play(move);
  };
  const [moment, elements] = [Date.now() + 2500, await Promise.all(tabs.map((tab) => tab.element.elementHandle()))];
  await Promise.all(['3-2', '4-7', '4-8'].map((move, at) => elements[at].evaluate(playAt, [move, moment])));
  await expect(await linesIn(player)).toHaveCount(2);
});

test('three tabs that keep moving in one game settle, and idle ones write nothing', async ({ player, context }) => {
  await context.addInitScript(() => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...values) {
      if (this === localStorage) window.writes += 1;
      setItem.apply(this, values);
    };
  });
  const tabs = [
    player,
    ...[await context.newPage(), await context.newPage()].map((page) => new Player(page, player.origin)),
  ];
  await player.open(FIRST_DEAL);
  await player.playAll(['3-2', '4-7']);
  for (const tab of tabs) await tab.open('/').then(() => tab.call('getStats'));
  const takeWrites = () =>
    Promise.all(tabs.map(({ page }) => page.evaluate(() => [writes, Object.assign(window, { writes: 0 })][0])));
  const agree = () =>
    expect
      .poll(async () => new Set(await Promise.all(tabs.map((tab) => tab.state().then(JSON.stringify)))).size)
      .toBe(1);
  // A four passes between two fives, wherever another tab has left it.
  const shuttle = async (game, count) => {
    for (let move = 0; move < count; move += 1) {
      await game.play(game.state.columns[6].up.length > 1 ? '7-8:1' : '8-7:1');
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  };
  await Promise.all(tabs.map(({ element }) => element.evaluate(shuttle, 40)));
  await player.element.evaluate(shuttle, 1);
  await agree();
  expect((await takeWrites()).reduce((sum, count) => sum + count)).toBeLessThan(3 * 3 * 40);

  for (let step = 0; step < 20; step += 1) await player.call('undo');
  await agree();
  expect((await takeWrites()).slice(1)).toEqual([0, 0]);
});

test('a game that is deleted in one tab leaves the other, and does not return', async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.origin);
  await other.open(FIRST_DEAL);
  await other.click(3);
  await player.open({ suits: 4, seed: 5 });
  await player.menu('games');
  await player.unfold();
  await player.choose('Delete');
  await player.choose('Delete');
  await expect(other.toast).toContainText('deleted in another tab');
  await other.page.close({ runBeforeUnload: true });
  await player.reload();
  expect(await player.call('exportData')).not.toMatch(/^game /m);
});

for (const release of ['3be1bcb', '8d7404c']) {
  test(`what a tab of ${release} writes beside this one is there at the next opening`, { tag: '@shipping' }, async ({
    page,
    context,
    host,
  }) => {
    test.skip(!hasCommit(release), 'this checkout does not have that release');
    test.setTimeout(900_000);
    const root = execFileSync('scripts/release.sh', [release], { encoding: 'utf8', stdio: 'pipe' }).trim();
    const site = await host({ root });
    const [old, current] = [new Player(page, site.origin), new Player(await context.newPage(), site.origin)];
    await old.open(FIRST_DEAL);
    await old.call('hint');
    await old.call('exportData');
    await old.call('play', '3-2');
    const before = await old.state();
    site.options.root = 'dist';
    await current.open('/');
    expect(await current.state()).toMatchObject(before);

    await old.playAll(['4-8', 'deal']);
    await current.playAll(['deal', 'deal']);
    await current.set('Wine');
    await old.call('newGame', { suits: 1, seed: 1 });
    await old.playAll(solve({ seed: 1 }));
    await expect
      .poll(() => current.reload().then(() => current.call('getStats', { suits: 1 })))
      .toMatchObject({ played: 1, won: 1 });
    expect(await current.call('getStats', { suits: 2 })).toMatchObject({ played: 1 });
    expect((await current.call('exportData')).match(/^game /gm)).toHaveLength(2);
    await expect(current.find('.root')).toHaveAttribute('data-theme', 'wine');
    expect([await old.events('error'), await current.events('error')]).toEqual([[], []]);
  });
}
