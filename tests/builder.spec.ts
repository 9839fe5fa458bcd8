import { test as base, expect, html, Player } from './support/fixtures.ts';
import { shiftWithLateScript } from './support/late-script.ts';

const ARTICLE = `<p>${'Spider is a patience game for two decks. '.repeat(200)}</p>`;

const test = base.extend({
  builder: async ({ host, page, context }, use) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const files = await host({ base: '/games/spider/', headers: { 'access-control-allow-origin': '*' } });
    const preview = new Player(page, files.origin);
    await preview.open('/games/spider/embed.html');
    const form = page.locator('form');
    const field = (name) => form.getByLabel(name).filter({ visible: true }).first();
    const tick = (name) => form.getByRole('checkbox', { name, exact: true });
    const copy = async (way) => {
      await form.getByRole('button', { name: `Copy the ${way}` }).click();
      await expect(page.locator(`#${way}-copied`)).toContainText('Copied');
      await expect(page.locator(`#${way}-copied`)).toBeInViewport({ ratio: 1 });
      return page.evaluate(() => navigator.clipboard.readText());
    };
    /** The options in each snippet, as a browser reads them. */
    const options = () =>
      page.evaluate(() => {
        const parsed = (id) => new DOMParser().parseFromString(document.getElementById(id).textContent, 'text/html');
        const { attributes } = parsed('element').querySelector('spider-solitaire');
        const { searchParams } = new URL(parsed('frame').querySelector('iframe').getAttribute('src'));
        return {
          element: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
          frame: Object.fromEntries(searchParams),
        };
      });
    await use({ preview, form, field, tick, copy, options, unfold: (name) => form.getByText(name).click() });
  },
});

test('the builder shows the game live, and both snippets play without moving the page', async ({
  builder: { preview, field, tick, copy, unfold },
  host,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await field('Suits').selectOption('Two');
  await field('Deal number').fill('#1');
  await unfold('Games and buttons on offer');
  await tick('Hint').uncheck();
  await tick('My own colours').check();
  await field('Text colour').fill('#ffeecc');
  const expectChosen = async (player) => {
    await expect.poll(() => player.state()).toMatchObject({ suits: 2, seed: 1 });
    await expect(player.action('hint')).toBeHidden();
    await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(39, 65, 86)');
    await expect(player.find('.root')).toHaveCSS('color', 'rgb(255, 238, 204)');
  };
  await expectChosen(preview);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const pages = {};
  for (const way of ['element', 'frame']) pages[`/${way}/index.html`] = html((await copy(way)) + ARTICLE);
  const { origin } = await host({ root: 'tests/support', pages });
  for (const way of ['element', 'frame']) {
    const inside = way === 'frame' ? page.frameLocator('iframe') : page;
    const player = new Player(page, origin, inside.locator('spider-solitaire'));
    expect(await shiftWithLateScript(player, `/${way}/`)).toBeLessThan(0.02);
    await expectChosen(player);
    await player.action('deal').click();
    expect(await player.moves()).toEqual(['deal']);
  }
});

test('every option reaches both snippets', async ({ builder: { form, field, tick, options, unfold } }) => {
  const style = 'display:block;height:min(90vh,760px)';
  expect(await options()).toEqual({ element: { style }, frame: {} });
  await expect(form).toContainText('Choose the frame if');
  await expect(form.getByText('Access-Control-Allow-Origin')).toBeVisible();

  await field('It opens on').selectOption('Black Widow');
  await field('Difficulty').selectOption('Hard');
  await field('Relaxed rules').check();
  await field('Keep to this game').check();
  await field('Table').selectOption('Wine');
  await field('Height in pixels').fill('500px');
  await tick('No sound').check();
  await field('Your page’s address').fill('example.org/play?a=1&copy=2');
  await unfold('Settings for new players');
  await tick('Four-colour deck').check();
  await tick('Show the clock').uncheck();
  await field('Animation').selectOption('Slow');
  await unfold('Your own card pictures');
  await form.page().route('**/cards/*.png', (route) => route.fulfill({ path: 'dist/icon-192.png' }));
  await field('Address of the pictures').fill(`${new URL(form.page().url()).origin}/cards/{card}.png`);
  const chosen = {
    game: 'black-widow',
    difficulty: 'hard',
    relaxed: '',
    lock: '',
    controls: '-daily',
    theme: 'wine',
    muted: '',
    defaults: 'fourColour=on clock=off speed=slow',
    cards: expect.stringMatching(/^http:.*\/cards\/\{card\}\.png$/),
  };
  expect(await options()).toEqual({
    element: {
      ...chosen,
      'share-url': 'https://example.org/play?a=1&copy=2',
      'read-url': '',
      style: 'display:block;height:500px',
    },
    frame: chosen,
  });
  const farCards = form.getByText('A frame does not show pictures from another site');
  await expect(farCards).toBeHidden();
  await field('Address of the pictures').fill('http://127.0.0.1:8/cards/{card}.png');
  await expect(farCards).toBeVisible();
});

test('the daily deal can be chosen, and goes when Spider does', async ({
  builder: { form, field, tick, options, unfold },
}) => {
  await field('First deal').selectOption('today');
  expect((await options()).frame).toEqual({ daily: '' });
  await field('First deal').selectOption('date');
  const date = form.getByRole('textbox', { name: 'Date', exact: true });
  await date.fill('2099-03-01');
  await expect(form.getByText('up to today')).toBeVisible();
  expect((await options()).element.daily).toBeUndefined();
  await date.fill('2026-03-01');
  expect((await options()).element.daily).toBe('2026-03-01');

  await unfold('Games and buttons on offer');
  await tick('Spider').uncheck();
  await expect(tick('Daily deal')).not.toBeChecked();
  await expect(form).toContainText('Choose and tick Spider');
  expect((await options()).frame).toEqual({ games: '-spider', controls: '-daily' });
  await tick('Spider').check();
  expect((await options()).frame).toEqual({ daily: '2026-03-01' });
});

test('a mistake is named and left out until it is mended', async ({
  builder: { form, field, tick, copy, options, unfold },
}) => {
  await unfold('Your own card pictures');
  await tick('My own colours').check();
  const mistakes = [
    ['Deal number', '4294967296', '4,294,967,295', 'Type a deal number'],
    ['Height in pixels', 'tall', '640', 'Type a height'],
    ['Text colour', '#334455', '#eeeeee', 'hard to read'],
    ['Your page’s address', 'javascript:play()', 'www.example.org:8443', 'Type the address'],
    ['Address of the pictures', 'example.org/cards/TH.png', '', 'with {card} in it'],
  ];
  for (const [label, wrong] of mistakes) await field(label).fill(wrong);
  await field('Suits').selectOption('Two');
  expect(await copy('element')).not.toMatch(/seed|tall|share-url|cards/);
  const toMend = form.getByRole('button', { name: /mending/ });
  await expect(toMend).toHaveText('5 answers need mending');
  await expect(toMend).toBeInViewport();
  await toMend.click();
  await expect(field('Deal number')).toBeFocused();

  for (const [label, , right, words] of mistakes) {
    await expect(field(label)).toHaveAttribute('aria-invalid', 'true');
    await expect(form.getByText(words)).toBeVisible();
    await field(label).fill(right);
    await expect(form.getByText(words)).toBeHidden();
  }
  await expect(toMend).toBeHidden();
  await expect(form.getByText('Copied')).toBeHidden();
  expect((await options()).element).toMatchObject({ seed: '4294967295', 'share-url': 'https://www.example.org:8443/' });
});

test('what the game itself refuses stays in sight until that answer changes', async ({
  builder: { preview, field },
  page,
}) => {
  await field('Table').selectOption('Wine');
  await preview.element.evaluate((game) => {
    game.dispatchEvent(new CustomEvent('spider-error', { detail: { kind: 'attribute', message: 'theme: refused' } }));
  });
  await field('Suits').selectOption('Two');
  await expect(page.getByText('theme: refused')).toBeInViewport();
  await field('Table').selectOption('Blue');
  await expect(page.getByText('theme: refused')).toBeHidden();
});

for (const way of ['element', 'frame']) {
  test(`a link that is shared from the ${way} opens its deal`, async ({ builder: { field, copy }, host, page }) => {
    const site = await host({ root: 'tests/support', pages: {} });
    await field('Your page’s address').fill(`${site.origin}/`);
    site.options.pages['/index.html'] = html(await copy(way));
    const within = way === 'frame' ? page.frameLocator('iframe') : page;
    const player = new Player(page, site.origin, within.locator('spider-solitaire'));
    await player.open('/');
    await player.call('newGame', { game: 'scarab', suits: 2, seed: 77 });
    const link = await player.call('shareLink', 'deal');
    await player.call('newGame', { game: 'spider' });
    const friend = new Player(page, '');
    await friend.open(link);
    expect(await friend.state()).toMatchObject({ game: 'scarab', suits: 2, seed: 77 });
  });
}
