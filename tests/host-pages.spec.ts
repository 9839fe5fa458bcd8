/** The game must not break the page around it. */

import { framed, GAME, test } from './support/embeds.ts';
import { expect, Player } from './support/fixtures.ts';
import { position } from './support/tool.ts';

const ARTICLE = '<article style="height:7000px">Text</article>';
const AD = '<aside style="width:160px;height:600px"></aside>';
const withAttributes = (attributes) => GAME.replace('>', ` ${attributes}>`);
const height = (player) => player.element.evaluate((game) => game.offsetHeight);

test('its height suits the window in any row, and it fills a box that has one', async ({ embed, page }) => {
  const [flex, grid] = ['display:flex', 'display:grid;grid-template-columns:160px 1fr 160px'];
  for (const body of [
    `<div style="${flex}">${AD}<main style="flex:1">${GAME}${ARTICLE}</main>${AD}</div>`,
    `<div style="${grid}">${AD}<main>${GAME}${ARTICLE}</main>${AD}</div>`,
    `<div style="${grid}">${AD}<main>${GAME}<p>A line</p></main>${AD}</div>`,
    `<div style="${grid}">${ARTICLE}${GAME}</div>`,
    `<div style="${flex}">${ARTICLE}<div style="flex:1">${GAME}</div></div>`,
  ]) {
    const player = await embed(body);
    await player.ready();
    expect([(await height(player)) > 500, (await height(player)) <= 800], body).toEqual([true, true]);
    expect(await page.locator('body > div').evaluate((row) => row.scrollHeight - row.clientHeight), body).toBe(0);
  }
  const player = await embed(`<div style="height:1100px">${GAME}</div>`);
  await player.ready();
  expect(await height(player)).toBe(1100);
  for (const [given, expected] of [
    ['', 752],
    ['450px', 450],
  ]) {
    await page.locator('body > div').evaluate((box, value) => box.style.setProperty('height', value), given);
    await expect.poll(() => height(player)).toBe(expected);
  }
});

test('keys go to the page once the game is scrolled away', async ({ embed, page }) => {
  const player = await embed(GAME + ARTICLE);
  await player.ready();
  await player.move('3-2:1', 'mouse');
  await page.mouse.wheel(0, 2000);
  await page.waitForFunction(() => scrollY === 2000 && document.activeElement === document.body);
  for (const key of ['n', 'End']) await page.keyboard.press(key);
  await page.waitForFunction(() => scrollY > 5000);
  expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
});

test('the owner’s colours hide dead choices, and text stays readable', async ({ embed }) => {
  const player = await embed(
    withAttributes('defaults="theme=light" style="--spider-table:#123;--spider-card-back:red"'),
  );
  await player.call('open', 'settings');
  await expect(player.find('legend')).toHaveText([
    'Look',
    'Card faces',
    /^Reading aids/,
    'A tap on a card',
    'Animation',
  ]);
  await expect(player.find('.root')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await player.element.evaluate((game) => game.style.setProperty('--spider-table', 'oklch(0.95 0.02 90)'));
  await expect(player.find('.root')).toHaveCSS('color', 'rgb(38, 42, 38)');
});

test('a game played before cookie consent is kept and saved, and an untouched one gives way', async ({
  embed,
  page,
}) => {
  const player = await embed('<spider-solitaire storage-key="none"></spider-solitaire>');
  const consent = () =>
    player.element.evaluate((game) => game.setAttribute('storage-key', 'mine')).then(() => player.ready());
  await player.call('play', 'deal');
  await player.set('Four-colour deck');
  const { id } = await player.state();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  for (let visit = 0; visit < 2; visit += 1) {
    await consent();
    expect(await player.state()).toMatchObject({ id, stock: 40 });
    await expect(player.find('.root')).toHaveAttribute('data-four-colour', 'on');
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('record:')))).toHaveLength(
      1,
    );
    await player.reload();
  }
});

test('a pause on the win card gives the focus back, and another document keeps the styles', async ({ embed, page }) => {
  const player = await embed(`${GAME}<iframe width="900" height="600"></iframe>`);
  await player.call('load', position('the last run wins'));
  await player.call('play', '2-1');
  await player.ending.getByRole('button', { name: 'Review' }).focus();
  await player.call('pause');
  await page.keyboard.press('Enter');
  await player.call('resume');
  await expect(player.ending.getByRole('button', { name: 'Review' })).toBeFocused();

  await player.call('newGame', { suits: 2, seed: 1 });
  await player.element.evaluate((game) => frames[0].document.body.append(game));
  const moved = new Player(page, '', page.frameLocator('iframe').locator('spider-solitaire'));
  await expect(moved.find('.root')).toHaveCSS('background-color', 'rgb(23, 101, 63)');
  await moved.card(3, 5).click();
  await moved.action('menu').click();
  await expect(moved.find('.backdrop')).toHaveCSS('position', 'absolute');
  expect(await moved.state()).toMatchObject({ seed: 1, moves: 1 });
});

test('an old browser plays if it can, and is otherwise told why not', async ({ embed, page }) => {
  await page.addInitScript(() => {
    const lacks = new URLSearchParams(location.search).get('lacks');
    if (lacks === 'sheets') delete ShadowRoot.prototype.adoptedStyleSheets;
    if (lacks === 'wasm') delete window.WebAssembly;
    if (lacks === 'containers') CSS.supports = () => false;
  });
  const player = await embed(GAME);
  await player.open('/?lacks=sheets');
  await player.move('3-2:1', 'mouse');
  await player.menu('help');
  await expect(player.find('.backdrop')).toHaveCSS('position', 'absolute');
  for (const [lacks, cause] of [
    ['wasm', 'needs WebAssembly'],
    ['containers', 'too old'],
  ]) {
    await page.goto(`${player.origin}/?lacks=${lacks}`);
    await expect(player.element.getByRole('alert')).toContainText(cause);
    expect(await player.events('error')).toMatchObject([{ kind: 'browser' }]);
  }
});

test.describe('the frame', () => {
  test('fetches nothing from another origin for its address, but does for its parent', async ({
    embed,
    files,
    host,
  }) => {
    const asked = [];
    const { origin } = await host({ intercept: ({ url }) => void asked.push(url) });
    const art = `${origin}/icon.svg`;
    for (const query of [
      { '--spider-card-back': `url(${art})`, '--spider-accent': `image-set("${art}" 1x)`, cards: `${art}?{card}` },
      { '--spider-card-back': `u\\72l(${art})`, '--spider-table': `url("icon.svg"), -webkit-image-set("${art}" 1x)` },
    ]) {
      const { page } = await framed(embed, files, new URLSearchParams(query));
      const errors = await page.evaluate(() => heard.filter(({ event }) => event === 'spider-error'));
      expect(errors).toHaveLength(Object.keys(query).length);
    }
    const { player, send } = await framed(embed, files, '--spider-card-back=url(icon.svg),linear-gradient(red,blue)');
    expect(await player.element.evaluate((game) => game.style.cssText)).toContain('icon.svg');
    expect(asked).toEqual([]);
    await send({ command: 'setOptions', argument: { '--spider-card-back': `url(${art})` } });
    await expect.poll(() => asked).toEqual(['/icon.svg']);
  });

  test.describe(() => {
    test.use({ expectedErrors: /parent-origin must be/ });

    test('understands parent-origin as people write it, or says what is wrong', async ({ embed, files }) => {
      const { page, player } = await framed(embed, files, 'parent-origin=*');
      const { origin, host } = new URL(page.url());
      const point = (given) =>
        page
          .locator('iframe')
          .first()
          .evaluate((frame, value) => {
            heard.length = 0;
            frame.src = frame.src.replace(/\?.*/, `?parent-origin=${value}`);
          }, given);
      for (const given of [`${origin}/`, host, `${origin}/games/page.html`]) {
        await point(given);
        await page.waitForFunction(() => heard.some(({ event }) => event === 'spider-ready'));
        expect((await page.evaluate(() => send({ command: 'getState' }))).result.moves).toBe(0);
      }
      await point('*.example.org');
      await expect(page.frameLocator('iframe >> nth=0').getByRole('alert')).toContainText('parent-origin must be');
      await player.ready();
      expect(await page.evaluate(() => heard)).toEqual([]);
    });
  });

  test('has the element’s new options, commands and events', async ({ embed, files }) => {
    const { page, player, send } = await framed(embed, files, 'daily=2026-03-01&suits=2&wait-for-start');
    expect((await send({ command: 'getState' })).result.daily).toBe('2026-03-01');
    expect(await send({ command: 'check' })).toMatchObject({ result: 'winnable' });
    await player.action('new').click();
    await expect(player.find('.cover')).toHaveText('Paused');
    await send({ command: 'start' });
    await send({ command: 'open', argument: 'stats' });
    const names = await page.evaluate(() => heard.flatMap(({ event }) => event?.slice(7) ?? []));
    const steps = names.filter((name) => name !== 'save');
    expect(steps.slice(-5)).toEqual(['action', 'before-start', 'end', 'start', 'action']);
  });
});
