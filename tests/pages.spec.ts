/** The games' own pages. */

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOwner } from '../scripts/articles/owner.ts';
import { catalogue } from '../scripts/languages.ts';
import { GAMES } from '../www/generated/catalogue.js';
import { LANGUAGE_NAMES } from '../www/src/language/names.ts';
import { expectNoFinding } from './support/axe.ts';
import { expect, PHONE, Player, test } from './support/fixtures.ts';
import { shiftWithLateScript } from './support/late-script.ts';
import { solve, winnable } from './support/tool.ts';

const TAGS = Object.keys(LANGUAGE_NAMES);
const NAMES = [...GAMES, 'spider-1-suit', 'spider-2-suits', 'spider-4-suits'];
const PATHS = TAGS.flatMap((tag) => NAMES.map((name) => `${tag}/${name}.html`));

/** What a search engine reads of a page, with no script run. */
function crawl(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector, name) => [...page.querySelectorAll(selector)].map((node) => node.getAttribute(name));
  return {
    lang: page.documentElement.lang,
    title: page.title,
    description: all('meta[name=description]', 'content')[0],
    canonical: all('[rel=canonical]', 'href')[0],
    alternates: all('[rel=alternate]', 'hreflang').map((tag, place) => [tag, all('[rel=alternate]', 'href')[place]]),
    data: [...page.querySelectorAll('[type="application/ld+json"]')].map((node) => JSON.parse(node.textContent)),
    links: [...all('a, link', 'href'), ...all('[src]', 'src')],
    text: page.querySelector('article').textContent,
    rates: page.querySelectorAll('td strong').length,
    pictures: page.querySelectorAll('article .picture').length,
  };
}

test('every page has its own head and article, is in the sitemap, and leads only to files that exist', async ({
  page,
}) => {
  const [titles, descriptions] = [new Set(), new Set()];
  const listed = readFileSync('dist/sitemap.xml', 'utf8').match(/(?<=<loc>https:\/\/example.org\/)[^<]*/g);
  expect(listed).toEqual(expect.arrayContaining(PATHS));
  for (const path of PATHS) {
    const [tag, file] = path.split('/');
    const read = await page.evaluate(crawl, readFileSync(`dist/${path}`, 'utf8'));
    const alternates = [...TAGS.map((one) => [one, `../${one}/${file}`]), ['x-default', `../en/${file}`]];
    expect(read, path).toMatchObject({ lang: tag, canonical: `../${path}`, alternates, rates: 6 });
    expect(read.data.map((block) => block['@type'])).toEqual(['VideoGame', 'FAQPage']);
    for (const { name, acceptedAnswer } of read.data[1].mainEntity)
      expect(read.text).toContain(name + acceptedAnswer.text);
    expect(read.text + read.title + read.description, path).not.toMatch(/[{}|]|\b(site|help|setup)\.\w/);
    expect(read.pictures, path).toBeGreaterThanOrEqual(6);
    const targets = read.links.map((link) => new URL(link, `file:///dist/${path}`).pathname.slice(1));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    expect(targets).toEqual(expect.arrayContaining(NAMES.map((name) => `dist/${tag}/${name}.html`)));
    titles.add(`${tag} ${read.title}`);
    descriptions.add(`${tag} ${read.description}`);
  }
  expect([titles.size, descriptions.size]).toEqual([PATHS.length, PATHS.length]);
});

test('no word that only the pages show is in a file of the game', () => {
  for (const tag of ['en', 'de']) {
    const lead = catalogue(tag)['site.lead.wasp'];
    expect(execFileSync('grep', ['-rlF', lead, 'dist'], { encoding: 'utf8' })).toBe(`dist/${tag}/wasp.html\n`);
  }
});

test('How to play says what the game’s page says, and leads there from the app alone', async ({ player, page }) => {
  for (const [game, path] of [
    ['scarab', 'scarab'],
    ['will-o-the-wisp-classic', 'will-o-the-wisp-classic'],
    ['spider', 'spider-2-suits'],
  ]) {
    await player.open(`/de.html?game=${game}&suits=2&seed=1`);
    await player.call('open', 'help');
    const opened = page.context().waitForEvent('page');
    await player.press(player.find('.sheet a'));
    const guide = await opened;
    await expect(guide).toHaveURL(`${player.origin}/de/${path}.html#guide`);
    await expect(guide.locator('.rules li p')).toHaveText(await player.find('details[open] .rule p').allTextContents());
    await guide.close();
  }
  await player.open('/en/scarab.html');
  await player.call('open', 'help');
  await expect(player.find('.sheet')).toContainText('move together, whatever their suits');
  await expect(player.find('.sheet a')).toHaveCount(0);
});

test('a page follows its game in a second tab, and keeps to it through an import of others', async ({
  player,
  context,
  host,
}) => {
  const deal = winnable({ game: 'scorpion', suits: 4 });
  const moves = solve(deal);
  await player.open(`/de/scorpion.html?seed=${deal.seed}`);
  await player.move(moves[0], 'mouse');
  const app = new Player(await context.newPage(), player.origin);
  await app.open('/');
  await app.move(moves[1], 'mouse');
  await expect.poll(() => player.state()).toMatchObject({ ...deal, moves: 2 });
  await app.call('newGame', { game: 'spider', suits: 2, seed: 1 });
  await app.move('3-2:1', 'mouse');
  await player.reload();
  expect(await player.state()).toMatchObject({ ...deal, moves: 2 });

  const elsewhere = new Player(app.page, (await host()).origin);
  const data = await app.call('exportData');
  await elsewhere.open('/ar/wasp.html');
  await elsewhere.call('importData', data);
  expect(await elsewhere.state()).toMatchObject({ game: 'wasp' });
  await elsewhere.open('/ar/scorpion.html');
  expect(await elsewhere.state()).toMatchObject({ ...deal, moves: 2 });
  await elsewhere.playAll(moves.slice(2));
  await player.call('importData', await elsewhere.call('exportData'));
  expect(await player.call('getStats', deal)).toMatchObject({ played: 1, won: 1 });
});

test('a page keeps to its game, shares the app’s statistics, and costs no game in play', async ({ player, page }) => {
  await player.open({ suits: 2, seed: 1 });
  await player.move('3-2:1', 'mouse');
  const deal = winnable({ game: 'wasp', suits: 4 });
  await player.open(`/fr/wasp.html?game=scarab&suits=1&seed=${deal.seed}`);
  expect(await player.state()).toMatchObject(deal);
  await expect(player.action('hint')).toHaveText(catalogue('fr').hint);
  await player.playAll(solve(deal));
  expect(await player.call('shareLink', 'deal')).toContain('/fr/wasp.html?spider-game=wasp');

  await page.getByRole('link', { name: '2 couleurs', exact: true }).click();
  await page.waitForURL(/wasp.html\?deck=2/);
  await player.call('newGame');
  const link = await player.call('shareLink', 'deal');
  await player.reload();
  await expect(page.locator('[aria-current]')).toContainText('2 couleurs');
  expect([link, await player.call('shareLink', 'deal')]).toEqual([expect.stringContaining('deck=2'), link]);
  expect(await player.state()).toMatchObject({ game: 'wasp', suits: 2 });
  expect(await player.call('getStats', deal)).toMatchObject({ won: 1 });
  await player.menu('games');
  await player.press(page.locator('[slot=games]'));
  await expect(page.locator('#games')).toBeInViewport();
  await expect(player.find('.sheet')).toHaveCount(0);
  // For as long as a double tap may take, and no longer, a press chooses nothing.
  const underFinger = await page.evaluate(() => {
    location.hash = 'guide';
    document.getAnimations();
    location.hash = 'games';
    const [shield] = document.getAnimations();
    const { x, y } = document.querySelector('.games a').getBoundingClientRect();
    return [400, 600].map((currentTime) => {
      Object.assign(shield, { currentTime });
      return Boolean(document.elementFromPoint(x + 30, y + 30).closest('a'));
    });
  });
  expect(underFinger).toEqual([false, true]);
  await player.open('/en/spider-2-suits.html');
  expect(await player.state()).toMatchObject({ game: 'spider', seed: 1, moves: 1 });
  expect(await player.call('getStats')).toMatchObject({ played: 1, lost: 0 });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  TAGS.forEach((tag, place) => {
    const path = `/${tag}/${NAMES[place % NAMES.length]}.html`;
    test(`${path} holds still, fits and passes axe`, async ({ player, page }) => {
      expect(await shiftWithLateScript(player, path)).toBeLessThan(0.02);
      await expect(player.element).toBeInViewport({ ratio: 1 });
      for (const link of await page.locator('header a:visible').all()) await expect(link).toBeInViewport({ ratio: 1 });
      await expectNoFinding(page, path);
      await page.locator('.down').tap();
      await expect(page.locator('h1')).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  });
});

test('an owner’s name, logo, colours and HTML come from one file', async ({ scratch, host, page }) => {
  const env = { ...process.env, SPIDER_SITE: 'examples/site.toml' };
  execFileSync('scripts/run', ['site', join(scratch, 'games')], { env });
  const player = new Player(page, (await host({ root: scratch })).origin);
  for (const path of ['/games/', '/games/en/scorpion.html']) {
    await player.open(path);
    await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(39, 65, 86)');
    await expect(page.locator('meta[name=author]')).toHaveCount(1);
  }
  await expect(page).toHaveTitle(/^Scorpion.* \| Example Cards$/);
  await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', 'https://example.org/games/en/scorpion.html');
  await expect(page.getByRole('link', { name: 'Example Cards' }).locator('img')).toHaveAttribute('src', /logo-/);
  const [article, aside] = await Promise.all(['article', '.aside'].map((name) => page.locator(name).boundingBox()));
  expect(aside.x).toBeGreaterThan(article.x + article.width);
  await expectNoFinding(page, 'an owner’s page');
});

test('a mistake in the owner’s file is named', ({ scratch }) => {
  const file = join(scratch, 'site.toml');
  const read = (text) => {
    writeFileSync(file, text);
    return readOwner(file);
  };
  expect(read('\ufeffname = "A & B"\r\n[colors]\r\npage = "#123"')).toMatchObject({
    name: 'A & B',
    colours: { page: '#112233' },
  });
  for (const [text, cause] of [
    ['nmae = "A"', 'site.toml: "nmae" is not one of name,'],
    ['name = A', '1:  name = A'],
    ['name = 5', 'name must be text in quotes'],
    ['url = "example.org"', '"example.org" is not the site\'s address'],
    ['logo = "gone.png"', 'there is no logo at'],
    ['[colours]\ntable = "red;}"', 'table must be a colour'],
    ['[colours]\nlink = "#ff0"', 'too hard to read'],
  ])
    expect(() => read(text)).toThrow(cause);
});
