import { test as base, expect, Player } from '../../tests/support/fixtures.ts';
import { shiftWithLateScript } from '../../tests/support/late-script.ts';
import { built, expectPlayable } from '../../tests/support/packages.ts';
import { ADMIN, withWordPress } from './site.ts';

const ARTICLE = `\n\n${'Spider is a patience game for two decks. '.repeat(200)}`;

async function logIn(page, origin) {
  await page.request.get(`${origin}/wp-login.php`);
  await page.request.post(`${origin}/wp-login.php`, {
    form: { log: ADMIN.name, pwd: ADMIN.password },
    maxRedirects: 0,
  });
}

const test = base.extend({
  /** With the plugin uploaded and activated, as its owner would. */
  wordpress: [
    ({ browser }, use) =>
      withWordPress(async (site) => {
        const page = await browser.newPage();
        await logIn(page, site.origin);
        await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
        await page.locator('#pluginzip').setInputFiles(built('-wordpress.zip'));
        await page.getByRole('button', { name: 'Install Now' }).click();
        await page.getByRole('link', { name: 'Activate Plugin' }).click();
        await expect(page.getByText('Plugin activated.')).toBeVisible();
        await page.close();
        await use(site);
      }),
    { scope: 'worker', timeout: 180_000 },
  ],

  player: async ({ page, wordpress }, use) => {
    await page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
    await use(new Player(page, wordpress.origin));
    expect(wordpress.log()).not.toMatch(/plugins\/spider-solitaire|called <strong>incorrectly/);
  },
});

const attributesOf = (element) =>
  element.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));

test('the block is inserted and set up in the editor, and plays on the page', async ({ player, page, wordpress }) => {
  // Wide enough for the inserter and the sidebar at once.
  await page.setViewportSize({ width: 1500, height: 900 });
  await logIn(page, wordpress.origin);
  // The inserter also searches WordPress's own directory, on another host.
  await page.route(/block-directory/, (route) => route.fulfill({ json: [] }));
  await page.goto(`${wordpress.origin}/wp-admin/post-new.php?post_type=page`);
  await page.getByRole('textbox', { name: 'Add title' }).fill('Play');
  await page.getByRole('button', { name: /block inserter/i }).click();
  await page.getByRole('searchbox').fill('spider');
  await page.getByRole('option', { name: 'Spider Solitaire' }).click();

  await page.getByRole('button', { name: 'Align' }).click();
  await page.getByRole('menuitemradio', { name: /Wide width/ }).click();
  const sidebar = page.getByRole('region', { name: 'Editor settings' });
  const tick = (name) => sidebar.getByRole('checkbox', { name, exact: true });
  await sidebar.getByLabel('Suits', { exact: true }).selectOption('Two');
  await sidebar.getByLabel('Deal number').fill('1');
  await tick('Keep to this game').check();
  for (const name of ['Look and sound', 'Games on offer', 'Buttons and menu items', 'Settings for new players']) {
    await sidebar.getByRole('button', { name }).click();
  }
  await sidebar.getByRole('combobox', { name: 'Table' }).first().selectOption('Wine');
  await sidebar.getByLabel('Height in pixels').fill('700');
  await tick('Spider').uncheck();
  await expect(tick('Daily deal')).not.toBeChecked();
  await tick('Spider').check();
  await tick('Scarab').uncheck();
  await tick('Redo').uncheck();
  await tick('Four-colour deck').check();
  const preview = page.frameLocator('[title="Preview of the game"]').locator('spider-solitaire');
  await expect(preview.locator('.root')).toHaveAttribute('data-theme', 'wine');
  await expect(preview.locator('[data-card="JH"]')).toBeVisible();

  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const publishing = page.getByRole('region', { name: 'Editor publish' });
  await publishing.getByRole('button', { name: 'Publish', exact: true }).click();
  const address = await publishing.getByRole('link', { name: 'View Page' }).getAttribute('href');
  await page.reload();
  await expect(preview.locator('.root')).toHaveAttribute('data-theme', 'wine');

  await expectPlayable(player, address);
  expect(await attributesOf(player.element)).toEqual({
    suits: '2',
    seed: '1',
    lock: '',
    theme: 'wine',
    games: '-scarab',
    controls: '-redo',
    defaults: 'fourColour=on',
    'read-url': '',
    style: 'display:block;height:700px',
  });
});

test('the shortcode plays without moving the page, and a shared link opens its deal there', async ({
  player,
  page,
  wordpress,
}) => {
  const path = wordpress.publish(`[spider-solitaire]${ARTICLE}`);
  expect(await shiftWithLateScript(player, path)).toBeLessThan(0.02);
  await expectPlayable(player, path, { hasSmallCards: true });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.menu('seed');
  await player.press(player.find('[data-do="copy.deal"]'));
  const link = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(link).toContain(`${wordpress.origin}${path}&spider-game=spider`);
  await page.evaluate(() => localStorage.clear());
  await player.open((await link()).replace('seed=1', 'seed=77'));
  expect(await player.state()).toMatchObject({ suits: 2, seed: 77 });
});

test('only a page with a game loads the script, and only once', async ({ page, wordpress }) => {
  const scripts = async (content) => {
    const response = await page.request.get(wordpress.origin + wordpress.publish(content));
    return (await response.text()).match(/<script[^>]*plugins\/spider-solitaire/g) ?? [];
  };
  expect(await scripts('No game here.')).toEqual([]);
  expect(await scripts('[spider-solitaire] <!-- wp:spider-solitaire/game /-->')).toHaveLength(1);
});

test('options become attributes, and nothing else does', async ({ player, page, wordpress }) => {
  const quote = '" onfocus="alert(1)';
  const block = {
    theme: `${quote}"><img src=x>`,
    height: '1px;position:fixed',
    'table-colour': 'url(/x)',
    game: ['a'],
  };
  const path = wordpress.publish(`
    [spider-solitaire daily LOCK muted="false" relaxed="yes" seed="0" height="70vh" table-colour="#274156" text-color="#fff"
      share-url="example.org/play?a=1&b=2" cards="/cards/{card}.png" read-url="no"]
    [spider-solitaire daily="2026-03-01" game='${quote}' onclick="alert(1)" style="color:red" share-url="javascript:alert(1)"]
    <!-- wp:spider-solitaire/game ${JSON.stringify(block).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')} /-->`);
  await page.route('**/spider-solitaire.min.js*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.goto(player.origin + path);
  const usual = { 'read-url': '', style: 'display:block;height:min(90vh,760px)' };
  expect(await Promise.all((await page.locator('spider-solitaire').all()).map(attributesOf))).toEqual([
    {
      daily: '',
      lock: '',
      relaxed: '',
      seed: '0',
      'share-url': 'https://example.org/play?a=1&b=2',
      cards: '/cards/{card}.png',
      style: 'display:block;height:70vh;--spider-table:#274156;--spider-text:#fff',
    },
    { ...usual, daily: '2026-03-01', game: quote },
    { ...usual, theme: expect.stringContaining(quote) },
  ]);
});

test('a theme’s own colours reach the game', async ({ player, wordpress }) => {
  const block = {
    'table-colour': 'var(--wp--preset--color--secondary)',
    'text-colour': 'var(--none, rgb(255 255 0 / 90%))',
    'accent-colour': 'var(--x);position:fixed',
    'card-back-colour': 'var(--x, url(/x))',
  };
  const json = JSON.stringify(block).replaceAll('--', '\\u002d\\u002d');
  await player.open(wordpress.publish(`<!-- wp:spider-solitaire/game ${json} /-->`));
  expect((await attributesOf(player.element)).style.split(';').slice(2)).toEqual([
    `--spider-table:${block['table-colour']}`,
    `--spider-text:${block['text-colour']}`,
  ]);
  await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(52, 92, 0)');
});
