import { THEMES } from '../www/generated/catalogue.js';
import { expectNoFinding } from './support/axe.ts';
import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { position, trap } from './support/tool.ts';

async function checkEveryScreen(player, theme) {
  const check = (screen) => expectNoFinding(player.page, `${screen}, ${theme}`);
  await player.open({ game: 'spiderette', suits: 4, seed: 1 });
  await player.element.evaluate((game, name) => game.setAttribute('theme', name), theme);
  await player.call('play', 'deal');
  await player.call('hint');
  await check('table');
  await player.action('menu').click();
  await check('menu');
  await player.page.keyboard.press('Escape');
  for (const panel of ['games', 'daily', 'seed', 'show', 'stats', 'settings', 'data', 'help', 'unseen']) {
    await player.menu(panel);
    await player.find('details').evaluateAll((topics) => topics.map((topic) => topic.toggleAttribute('open', true)));
    await check(panel);
    await player.page.keyboard.press('Escape');
  }
  await player.press(player.action('computer'));
  await check('the computer’s help');
  await player.call('open', 'lesson');
  await check('the lesson');
  await player.call('open', 'puzzles');
  await player.choose('More puzzles');
  await check('the puzzles');
  await player.page.keyboard.press('Escape');
  await player.choose('Done');
  await player.menu('timeline');
  await check('timeline');
  await player.page.keyboard.press('Escape');
  await player.page.keyboard.press('?');
  await check('keys');
  await player.page.keyboard.press('Escape');
  await player.call('load', trap());
  await player.menu('show');
  await player.choose('From here');
  await player.choose('Pause');
  await check('show me');
  await player.call('load', trap());
  await player.call('play', '5-4');
  await check('stuck');
  await player.choose('Review');
  await player.find('[data-do=mistake]').waitFor();
  await check('review');
  await player.press(player.find('[data-do=mistake]'));
  await check('a mistake');
  await player.press(player.find('[data-do=allCards]'));
  await player.press(player.button('Yes, let it look'));
  await expect(player.find('.dock p')).toContainText('losing move');
  await check('review with every card');
  await player.call('load', position('the last run wins'));
  await player.call('play', '2-1');
  await check('won');
  await player.call('pause');
  await check('paused');
}

// Each theme is checked on a desktop or on a phone.
for (const theme of THEMES.filter((_, place) => place % 2 === 0)) {
  test(`axe finds nothing on any screen: ${theme}, desktop`, ({ player }) => checkEveryScreen(player, theme));
}

test.describe(() => {
  test.use(PHONE);
  for (const theme of THEMES.filter((_, place) => place % 2 === 1)) {
    test(`axe finds nothing on any screen: ${theme}, phone`, ({ player }) => checkEveryScreen(player, theme));
  }
});

test('axe finds nothing on the frame and the snippet builder', async ({ player, page }) => {
  for (const path of ['/frame.html', '/embed.html']) {
    await player.open(path);
    await expectNoFinding(page, path);
  }
});

test('arrows and Enter play, with the focus always showing', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  const focused = player.find(':focus-visible');
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName('7 of spades, column 3');
  await expect(focused).toHaveCSS('outline-style', 'solid');
  for (const key of ['Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName('run of 2 from the 8 of spades, column 2');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.type('44');
  expect(await player.moves()).toEqual(['3-2:1', '3-2:1', '4-7:1']);

  await page.keyboard.press('?');
  await expect(player.element.getByRole('dialog', { name: 'Keyboard' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(focused).toHaveAttribute('data-column', '4');
  await player.action('undo').press('Enter');
  await player.action('undo').press('Enter');
  await expect(focused).toHaveAttribute('data-card');
});

test('a screen reader can play, and hears each thing that happens', async ({ player }) => {
  await player.open(FIRST_DEAL);
  const activate = (name) => player.button(name).evaluate((card) => card.click());
  await expect(player.element.getByRole('group', { name: 'Column 3, 5 face down' }).getByRole('button')).toHaveCount(1);
  await activate('7 of spades, column 3');
  await expect(player.spoken).toHaveText('Holding 7 of spades. Choose a column.');
  await activate('8 of spades, column 2');
  await expect(player.spoken).toHaveText('Moved 7 of spades to column 2. Turned up the 3 of spades in column 3.');
  await activate('3 of spades, column 3');
  await activate('jack of hearts, column 5');
  await expect(player.spoken).toContainText('A 3 needs a 4');
  await player.call('load', position('a deal finishes a run'));
  await activate('Deal a row, 2 deals left');
  await expect(player.spoken).toContainText(
    /^Dealt ace of spades, 7 of hearts.* 1 deal left\. Finished a run of spades\./,
  );
});

test('hidden cards leave no trace in the DOM', async ({ player }) => {
  const start = position('the short last row');
  const markup = async () => {
    await player.call('load', start);
    return player.find('.cards').evaluate((layer) => layer.outerHTML.replace(/<img[^>]*>|<svg.*?<\/svg>/g, ''));
  };
  await player.open(FIRST_DEAL);
  await markup();
  const before = await markup();
  [start.stock[0], start.columns[0].down[0]] = [start.columns[0].down[0], start.stock[0]];
  for (const column of start.columns) column.down.reverse();
  expect(await markup()).toBe(before);
  await player.expectTrueTable();
});

/** What each browser really sends when a screen reader presses a card. */
const MADE_UP_PRESSES = {
  Chromium: [{ pointerType: 'mouse', width: 1, height: 1, pressure: 0 }, 1],
  WebKit: [{ pointerType: 'touch', width: 0, height: 0 }, undefined],
  'WebKit, with a click': [{ pointerType: 'touch', width: 0, height: 0 }, 0],
};

for (const [browser, events] of Object.entries(MADE_UP_PRESSES)) {
  test(`a screen reader’s press in ${browser} picks up the card it names, once`, async ({ player }) => {
    const press = (name) =>
      player
        .find(`[data-card="${name}"]`)
        .last()
        .evaluate((card, [pointer, detail]) => {
          const { x, y, width, height } = card.getBoundingClientRect();
          const at = { ...pointer, bubbles: true, composed: true, clientX: x + width / 2, clientY: y + height / 2 };
          for (const type of ['pointerdown', 'pointerup']) card.dispatchEvent(new PointerEvent(type, at));
          if (detail !== undefined) card.dispatchEvent(new PointerEvent('click', { ...at, detail }));
        }, events);
    await player.open(FIRST_DEAL);
    await expect(player.element.getByRole('application')).toHaveCount(1);
    await press('4H');
    await expect(player.spoken).toContainText('Holding 4 of hearts');
    await press('5H');
    expect(await player.moves()).toEqual(['4-8:1']);
    await player.playAll(['10-8', '9-8']);
    await press('4H');
    await expect(player.spoken).toContainText('Holding run of 3 from the 4 of hearts');
  });
}

test('shortcuts work on Cyrillic, Greek and AZERTY keyboards', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  const devtools = await page.context().newCDPSession(page);
  // Deal, undo, then 3 and 2 on AZERTY's top row, and its Z, which is where others have W.
  for (const [key, code] of [
    ['в', 'KeyD'],
    ['θ', 'KeyU'],
    ['"', 'Digit3'],
    ['é', 'Digit2'],
    ['z', 'KeyW'],
  ]) {
    for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  }
  expect([await player.moves(), (await player.events('undo')).length]).toEqual([['deal', '3-2:1'], 2]);
});

test('a key that is held down acts once', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.action('deal').focus();
  for (const key of ['Enter', 'Enter', 'Enter', '3', '3', '3', '3']) await page.keyboard.down(key);
  expect(await player.moves()).toEqual(['deal']);
});
