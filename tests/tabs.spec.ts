import { execFileSync } from 'node:child_process';
import { expect, FIRST_DEAL, Player, test } from './support/fixtures.ts';
import { solve } from './support/tool.ts';

const FIRST_RELEASE = '3be1bcb';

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

test('a tab of the first release loses nothing beside this one, and the other way round', { tag: '@shipping' }, async ({
  page,
  context,
  host,
}) => {
  test.skip(!hasCommit(FIRST_RELEASE), 'this checkout does not have the first release');
  test.setTimeout(900_000);
  const root = execFileSync('scripts/release.sh', [FIRST_RELEASE], { encoding: 'utf8', stdio: 'pipe' }).trim();
  const site = await host({ root });
  const [old, current] = [new Player(page, site.origin), new Player(await context.newPage(), site.origin)];
  const openOn = async (release, player, address) => {
    site.options.root = release;
    await player.open(address);
    await player.call('hint');
  };
  await openOn(root, old, FIRST_DEAL);
  await old.call('play', '3-2');
  await openOn('dist', current, '/');
  expect(await current.state()).toMatchObject(await old.state());

  await current.call('play', '4-7');
  await old.playAll(['4-8', 'deal']);
  await expect(await linesIn(current)).toHaveCount(1);
  await current.page.keyboard.press('Escape');
  await current.set('Wine');
  await old.call('newGame', { suits: 1, seed: 1 });
  await old.playAll(solve({ seed: 1 }));
  await expect.poll(() => current.call('getStats', { suits: 1 })).toMatchObject({ played: 1, won: 1 });

  await openOn(root, old, FIRST_DEAL);
  expect(await old.state()).toMatchObject({ moves: 2, stock: 40 });
  await expect(old.find('.root')).toHaveAttribute('data-theme', 'wine');
  expect([await old.events('error'), await current.events('error')]).toEqual([[], []]);
});
