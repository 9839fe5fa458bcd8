import { readFileSync } from 'node:fs';
import { TEXT_KEYS, translations } from '../scripts/languages.ts';
import { LANGUAGE_NAMES } from '../www/src/language/names.ts';
import { framed, GAME, test } from './support/embeds.ts';
import { expect, FIRST_DEAL, Player } from './support/fixtures.ts';
import { textFaults } from './support/in-page.ts';
import { holdBack } from './support/late-script.ts';
import { position, trap } from './support/tool.ts';

const TEXTS = translations();
const hintLabel = (player) => player.action('hint').locator('span');
const inLanguage = (tag) => GAME.replace('>', ` lang="${tag}">`);

function watchLanguages(page) {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/translate(?=-)|(?<=language-).+(?=-)/) ?? [])));
  return fetched;
}

test('every language in the picker has a catalogue, a page and a place in the package', () => {
  expect(['en', ...Object.keys(TEXTS)].sort()).toEqual(Object.keys(LANGUAGE_NAMES).sort());
  for (const [tag, texts] of Object.entries(TEXTS)) {
    const html = readFileSync(`dist/${tag}.html`, 'utf8');
    for (const part of [`<html lang="${tag}"`, `<title>${texts.name}<`, texts['page.description']])
      expect(html).toContain(part);
    expect(html.match(/hreflang/g)).toHaveLength(17);
    expect(JSON.parse(readFileSync(`dist/languages/${tag}.json`, 'utf8'))).toEqual(texts);
  }
});

test('an embed takes its lang, else the player’s choice, else the nearest lang above', async ({ embed, page }) => {
  const fetched = watchLanguages(page);
  const player = await embed(`<main>${GAME}</main>`);
  await player.call('open', 'settings');
  expect(fetched).toEqual([]);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: 'de-AT' }));
  await expect(hintLabel(player)).toHaveText(TEXTS.de.hint);
  await player.find('select').selectOption({ label: 'Français' });
  await expect(player.find('.sheet h2')).toHaveText(TEXTS.fr.settings);
  await expect(player.find('select')).toBeFocused();
  await player.reload();
  await expect(hintLabel(player)).toHaveText(TEXTS.fr.hint);
  for (const [tag, found] of [
    ['zh-TW', 'zh-Hant'],
    ['zh', 'zh-Hans'],
    ['pt-PT', 'pt'],
    ['cs', 'en'],
  ]) {
    await player.element.evaluate((game, lang) => Object.assign(game, { lang }), tag);
    await expect(hintLabel(player)).toHaveText(TEXTS[found]?.hint ?? 'Hint');
  }
  expect(new Set(fetched)).toEqual(new Set(['translate', 'de', 'fr', 'zh-Hant', 'zh-Hans', 'pt']));
});

test('what the table says does not stay in the last language', async ({ embed }) => {
  const player = await embed(GAME);
  await player.ready();
  await player.call('play', 'deal');
  await player.call('newGame');
  await player.call('hint');
  await player.element.evaluate((game) => Object.assign(game, { lang: 'de' }));
  await expect(player.toast).toHaveText(TEXTS.de.left + TEXTS.de.takeBack);
});

test('English never shows while a language is on its way', async ({ embed, page }) => {
  const release = await holdBack(page, '**/language-*');
  const asked = page.waitForRequest('**/language-ja-*');
  const player = await embed(inLanguage('ja'));
  await asked;
  await expect(player.find('.tool:visible, .title:visible, .meters:visible')).toHaveCount(0);
  release();
  await player.ready();
  expect(await hintLabel(player).innerText()).toBe(TEXTS.ja.hint);
});

test('the courts have the language’s letters, with a switch back, and plurals are its own', async ({ embed }) => {
  const player = await embed(inLanguage('ru'));
  const jack = () => player.find('[data-card=JH] .rank path').getAttribute('d');
  const local = await jack();
  await expect(player.find('.count')).toHaveText(TEXTS.ru['stock.left_many'].replace('{count}', 5));
  await player.call('play', 'deal');
  await expect(player.find('.count')).toHaveText(TEXTS.ru['stock.left_few'].replace('{count}', 4));
  await player.call('open', 'settings');
  await player.press(player.element.getByLabel(TEXTS.ru['setting.letters']));
  await expect.poll(jack).not.toBe(local);
  const plain = await jack();
  await player.element.evaluate((game) => Object.assign(game, { lang: 'en' }));
  await expect(hintLabel(player)).toHaveText('Hint');
  expect(await jack()).toBe(plain);
});

test('Arabic turns the panels round, and not the table', async ({ embed }) => {
  const player = await embed(inLanguage('ar'));
  await player.call('open', 'settings');
  const x = async (target) => (await target.boundingBox()).x;
  expect(await x(player.find('.sheet-head .close'))).toBeLessThan(await x(player.find('.sheet h2')));
  expect(await x(player.card(1, 0))).toBeLessThan(await x(player.card(10, 0)));
});

test('an owner’s text lies over a translation, and an unknown key is told', async ({ embed }) => {
  const player = await embed(inLanguage('de'));
  await player.ready();
  const text = {
    ...Object.fromEntries(TEXT_KEYS.filter((key) => key !== 'timeline').map((key) => [key, 'x'])),
    'stock.left.few': 'x',
    hnit: 'x',
    undo: 'Hoppla',
  };
  await player.element.evaluate((game, table) => Object.assign(game, { text: table }), text);
  await expect(player.action('undo')).toHaveText('Hoppla');
  await expect(player.action('timeline')).toHaveText(TEXTS.de.timeline);
  await expect
    .poll(() => player.events('error'))
    .toEqual([{ kind: 'attribute', message: 'text: no message has the key "hnit"' }]);
});

test.describe(() => {
  test.use({ locale: 'sv-SE', expectedErrors: /Failed to load|ERR_/ });

  test('the standalone page and the frame follow the browser, even in a sandbox', async ({ embed, files, page }) => {
    const { player: inFrame } = await framed(embed, files, '', 'sandbox="allow-scripts"');
    await expect(hintLabel(inFrame)).toHaveText(TEXTS.sv.hint);
    const player = new Player(page, '');
    for (const [address, tag] of [
      ['', 'sv'],
      ['pl.html', 'pl'],
    ]) {
      await player.open(files.folder + address);
      await expect(hintLabel(player)).toHaveText(TEXTS[tag].hint);
      await expect(page).toHaveTitle(TEXTS[tag].name);
    }
  });

  test('a language that fails to download leaves the game in English', async ({ player, page }) => {
    await page.route('**/language-*', (route) => route.abort());
    await player.open(FIRST_DEAL);
    await expect(hintLabel(player)).toHaveText('Hint');
    await player.move('3-2:1', 'mouse');
    expect([await player.moves(), await player.events('error')]).toMatchObject([['3-2:1'], [{ kind: 'download' }]]);
    await player.call('open', 'settings');
    await player.find('select').selectOption('fr');
    await expect(player.find('.sheet').getByText('could not be loaded')).toBeInViewport();
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });

    test('the chosen language, and no other, is kept offline', async ({ host, page }) => {
      const server = await host();
      const player = new Player(page, server.origin);
      await player.open();
      const kept = () =>
        page.evaluate(async () => {
          const files = await Promise.all(
            (await caches.keys()).map((name) => caches.open(name).then((cache) => cache.keys())),
          );
          return files.flat().flatMap(({ url }) => url.match(/language-\w+/) ?? []);
        });
      await expect.poll(kept).toEqual(['language-sv']);
      server.options.intercept = (request) => Boolean(request.destroy());
      for (const address of ['/', '/sv.html']) {
        await player.open(address);
        await expect(hintLabel(player)).toHaveText(TEXTS.sv.hint);
      }
    });
  });
});

/** Shows each screen in turn, and gives its name. */
async function* screens(player) {
  const press = (selector) => player.find(selector).first().dispatchEvent('click');
  await player.call('newGame', FIRST_DEAL);
  await player.playAll(['3-2', '4-7', 'deal', 'deal', 'deal']);
  await player.call('hint');
  yield 'a hint';
  for (const name of ['menu', 'games', 'daily', 'stats', 'settings', 'help', 'data', 'seed']) {
    await player.call('open', name);
    await player.find('details').evaluateAll((all) => all.map((one) => Object.assign(one, { open: true })));
    yield name;
  }
  for (const name of ['keys', 'unseen', 'show', 'check', 'timeline']) {
    if (name === 'keys' || name === 'timeline') await player.call('open', name === 'keys' ? 'help' : 'menu');
    else await press('[data-action=computer]');
    yield `the way to ${name}`;
    await press(`.sheet [data-do=${name}]`);
    yield name;
  }
  await player.call('open', 'review');
  await player.find('.judgement').waitFor();
  yield 'a review';
  await press('[data-do=mistake]');
  yield 'a mistake';
  await press('[data-do=watch]');
  await press('[data-side=better]');
  yield 'a comparison';
  await press('[data-do="moves.list"]');
  yield 'the moves';
  await player.call('open', 'puzzles');
  await player.find('[data-verdict=open]').waitFor();
  yield 'a puzzle';
  await press('[data-do=rating]');
  yield 'the rating';
  await press('.sheet .close');
  await player.call('newGame', { game: 'will-o-the-wisp', suits: 4, relaxed: true, difficulty: 'hard' });
  yield 'a long title';
  await player.call('open', 'games');
  yield 'a chosen grade';
  await player.call('load', trap());
  await player.playAll(['1-6:1', '5-4:1']);
  yield 'a lost game';
  await player.call('load', position('the last run wins'));
  await player.call('play', '2-1');
  yield 'a win';
  await player.call('open', 'lesson');
  for (const moves of [['3-5'], ['3-5'], ['2-5'], ['2-4', 'deal'], ['5-3']]) {
    for (const move of moves) {
      yield `the lesson before ${move}`;
      await player.call('play', move);
    }
    yield `the lesson after ${moves}`;
    await press('[data-do="practice.next"]');
  }
}

for (const tag of Object.keys(LANGUAGE_NAMES)) {
  test(`no text is clipped or left unfilled in ${tag}`, async ({ player, page }) => {
    const faults = [];
    await player.open(`/${tag}.html?suits=2&seed=1`);
    for (const [width, height] of [
      [360, 560],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      for await (const screen of screens(player))
        faults.push(...(await player.element.evaluate(textFaults)).map((fault) => `${screen} at ${width}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

for (const [locale, date, firstDay] of [
  ['en-US', 'Mar 1', /^S/],
  ['en-GB', '1 Mar', /^M/],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`dates and weeks are those of ${locale}`, async ({ player, page }) => {
      for (const path of ['/', '/en/spider.html']) {
        await player.open(`${path}?daily=2026-03-01`);
        // As in Firefox.
        if (path !== '/')
          await page.evaluate(() => ['getWeekInfo', 'weekInfo'].map((name) => delete Intl.Locale.prototype[name]));
        await expect(player.find('.title')).toContainText(date);
        await player.call('open', 'daily');
        await expect(player.find('.calendar')).toHaveText(firstDay);
      }
    });
  });
}

test('the page’s lang follows the player’s choice, there and back', async ({ player, page }) => {
  for (const [path, own] of [
    ['/', 'en'],
    ['/de.html', 'de'],
    ['/frame.html', 'en'],
  ]) {
    await player.open(path);
    await player.call('open', 'settings');
    for (const [choice, lang] of [
      ['ja', 'ja'],
      ['auto', own],
    ]) {
      await player.find('select').selectOption(choice);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
    }
  }
});

test('a long plan is abridged on a small phone, and never cut off', async ({ player, page }) => {
  const deal = { suits: 4, seed: 1 };
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open(`/fr.html?${new URLSearchParams(deal)}`);
  let abridged = 0;
  for (let plans = 0; plans < 40; plans += 1) {
    const { plan } = await player.call('hint');
    await page.evaluate(() => drawn());
    const text = player.toast.locator('p');
    await expect(text).not.toHaveAttribute('tabindex');
    const [shown, spoken] = [await text.textContent(), await player.spoken.textContent()];
    const isAbridged = shown.split(',').length < (spoken.match(/Plan, .*/)?.[0].split(',').length ?? 0);
    if (isAbridged) expect(shown).toContain('…');
    abridged += Number(isAbridged);
    await player.playAll(plan);
  }
  expect(abridged).toBeGreaterThan(0);
});
