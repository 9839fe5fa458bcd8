import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';

const CODES = readFileSync('crates/spider-web/tests/data/links.txt', 'utf8').trim().split('\n');

async function follow(player, link) {
  await player.page.goto('about:blank');
  await player.open(`/${link}`);
}

test('a deal’s link opens as mail, chat and keyboards leave it', async ({ player }) => {
  for (const [link, seed] of [
    ['?game=scarab&amp;suits=4&amp;amp;seed=11', 11],
    ['?game=scarab&seed=#12&suits=4', 12],
    ['?Game=Scarab&SUITS=4&Seed=13', 13],
    ['?game=scarab&suits=4&seed=14).', 14],
    ['?game=scarab&suits=4&seed=15&utm_source=x', 15],
    ['?game=scarab&suits=4&seed=16?utm_source=x', 16],
    ['?game=scarab&suits=４&seed=１２３４', 1234],
    ['?game=scarab&suits=4&seed=\u200f١٢٣٥\u200e', 1235],
    ['?game=scarab&suits=4&seed=1,23,456', 123_456],
    ['?spider-game=scarab&amp;spider-suits=4&Spider-Seed=18.', 18],
    ['?seed=17&suits=4&game=scarab!', 17],
  ]) {
    await follow(player, link);
    expect(await player.state(), link).toMatchObject({ game: 'scarab', suits: 4, seed });
    expect(await player.events('error'), link).toEqual([]);
    await player.call('newGame');
    expect(player.page.url(), link).not.toMatch(/seed|suits|scarab/i);
  }
});

test('so does a review link, of either version', async ({ player }) => {
  for (const code of CODES) {
    for (const link of [
      `#review%3D${code}`,
      `#Review=${code}.`,
      `#review=${code}&utm_source=x`,
      `?seed=#review=${code})`,
    ]) {
      await follow(player, link);
      await expect(player.find('[data-dock=review]'), link).toBeVisible();
      expect(await player.state(), link).toMatchObject({ suits: 2, seed: 1, moves: 1 });
    }
  }
});

test('a link that is still ambiguous says why', async ({ player }) => {
  for (const [link, cause] of [
    ['?seed=1.234', 'That is not a deal number'],
    ['?seed=12,34', 'That is not a deal number'],
    ['?seed=1&seed=2', 'gives “seed” twice'],
    ['#review=', 'damaged or cut short'],
  ]) {
    await follow(player, link);
    await expect(player.toast, link).toContainText(cause);
  }
});

test('a link leaves alone a `game` that is the host’s own', async ({ player, page }) => {
  await follow(player, '?game=our-post&spider-game=wasp&spider-suits=2&spider-seed=7');
  expect([await player.state(), await player.events('error')]).toMatchObject([{ game: 'wasp', suits: 2, seed: 7 }, []]);
  expect(await player.call('shareLink', 'deal')).toBe(page.url());
  await player.call('newGame');
  expect(page.url()).toBe(`${player.origin}/?game=our-post`);
});
