/** What a solitaire site asks of the game. */

import { readFileSync } from 'node:fs';
import { dailySeed } from '../dist/replay.js';
import { GAME, test } from './support/embeds.ts';
import { expect, Player } from './support/fixtures.ts';
import { shiftWithLateScript } from './support/late-script.ts';
import { endgame, position, solve, spider } from './support/tool.ts';

const element = (attributes, content = '') => `<spider-solitaire ${attributes}>${content}</spider-solitaire>`;

function guide(files) {
  const text = readFileSync('docs/embedding.md', 'utf8')
    .replaceAll('https://example.org/games/spider/', files.folder)
    .replaceAll('https://example.org', files.origin);
  const replay = new URL('../dist/replay.js', import.meta.url).href;
  return {
    page: [...text.matchAll(/```html\n(.*?)```/gs)].map(([, code]) => code).join(''),
    server: text.match(/```js\n(.*?)```/s)[1].replace('spider-solitaire/replay', replay),
  };
}

test('the guide’s snippets make a themed game, and take a daily win to a checked entry', async ({
  embed,
  files,
  page,
}) => {
  const snippets = guide(files);
  await page.addInitScript(() => {
    window.calls = [];
    const note = (name) => () => void calls.push(name);
    window.portal = { commercialBreak: note('break'), gameplayStart: note('start'), gameplayStop: note('stop') };
  });
  await page.route('**/leaderboard', (route) => route.fulfill());
  const player = await embed(snippets.page, { script: '' });
  await player.ready();
  await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(39, 65, 86)');
  await expect(player.action('new')).toHaveText('Shuffle');
  await expect(page.locator('#frame-news')).toHaveText(/^Playing seed \d+$/);

  await player.press(player.action('new'));
  await page.getByRole('button', { name: "Today's deal" }).click();
  const posted = page.waitForRequest('**/leaderboard');
  await player.playAll(solve(await player.state()));
  const win = (await posted).postDataJSON();
  await expect(page.locator('#news')).toHaveText(`Won with ${win.score} points`);
  expect(await page.evaluate(() => calls.join())).toBe('break,start,stop');
  expect(spider('replay', win, '--moves', win.line.join(' '))).toMatchObject({ status: 'won', score: win.score });
  const { entryFor } = await import(`data:text/javascript,${encodeURIComponent(snippets.server)}`);
  expect(entryFor({ ...win, score: 9999 })).toEqual({ daily: win.daily, suits: 2, score: win.score, moves: win.moves });
  for (const cheat of [{ daily: '2026-01-01' }, { daily: null }, { line: win.line.slice(1) }])
    expect(entryFor({ ...win, ...cheat })).toBeNull();
});

test('the guide’s snippets and the example article hold still when the script is late', async ({
  embed,
  files,
  page,
}) => {
  const player = await embed(`${guide(files).page}<p style="height:900px">Text</p>`, { script: '' });
  for (const address of [page.url(), `${files.folder}article.html`])
    expect(await shiftWithLateScript(player, address)).toBeLessThan(0.02);
});

test('the daily deal comes by link, attribute and method', async ({ embed, files }) => {
  const player = await embed(element('daily="2026-03-01" suits="4"'));
  await player.ready();
  const march = { daily: '2026-03-01', seed: dailySeed('2026-03-01', 4) };
  expect(await player.events('start')).toMatchObject([march]);
  const today = await player.element.evaluate(() => new Date().toLocaleDateString('sv'));
  await player.call('newGame', { daily: true });
  expect(await player.state()).toMatchObject({ daily: today, seed: dailySeed(today, 4) });
  for (const daily of ['2026-02-30', '2025-12-31', '20500', ''])
    await expect(player.call('newGame', { daily })).rejects.toThrow('a date such as');
  expect(() => dailySeed('1 March', 1)).toThrow('2026-03-01');
  await player.open(`${files.folder}?daily&suits=2`);
  expect(await player.state()).toMatchObject({ daily: today, seed: dailySeed(today, 2) });
  await player.open(`${files.folder}?difficulty=easy`);
  expect(await player.state()).toMatchObject({ daily: null, difficulty: 'easy' });
});

test('a break holds the old game until it ends, however it ends', async ({ embed, page }) => {
  await page.setViewportSize({ width: 1366, height: 800 });
  const player = await embed(element('suits="2" seed="1"', '<input slot="pause" aria-label="Sponsor">'));
  await player.call('play', 'deal');
  await player.element.evaluate((game) => {
    window.reasons = [];
    game.addEventListener('spider-before-start', ({ detail }) => {
      reasons.push(detail.reason);
      detail.waitUntil(new Promise((_, reject) => Object.assign(window, { endBreak: reject })));
    });
  });
  await player.later(90_000);
  const { id, time } = await player.element.evaluate((game) => game.state);
  expect(time).toBeGreaterThanOrEqual(90);
  for (const [button, stock] of [
    [player.action('restart'), 40],
    [player.find('[data-suits="4"]'), 50],
    [player.action('new'), 50],
  ]) {
    const before = await player.state();
    await player.press(button);
    await page.getByLabel('Sponsor').pressSequentially('nd');
    await expect(page.getByLabel('Sponsor')).toHaveValue(/nd$/);
    expect(await player.state()).toMatchObject({ id: before.id, stock });
    await page.evaluate(() => endBreak(new Error('no ad to show')));
    await expect(page.getByLabel('Sponsor')).toBeHidden();
  }
  await player.call('newGame');
  expect(await page.evaluate(() => reasons)).toEqual(['restart', 'game', 'new']);
  const ends = await player.events('end');
  expect([ends.length, ends[0]]).toMatchObject([4, { id, outcome: 'left' }]);
});

test('the owner’s buttons open every panel, and what the player does is told', async ({ embed, page }) => {
  const player = await embed(GAME.replace('>', ' controls="none">'));
  await player.call('play', 'deal');
  const panels = ['menu', 'games', 'daily', 'stats', 'help', 'data', 'seed', 'settings'];
  const titles = [];
  for (const name of panels) {
    await player.call('open', name);
    titles.push(await player.find('.sheet h2').textContent());
  }
  expect(new Set(titles).size).toBe(panels.length);
  await player.press(player.element.getByLabel('Left-handed'));
  await player.call('open', 'review');
  await expect(player.find('.dock p')).toContainText('Accuracy');
  await expect(player.call('open', 'shop')).rejects.toThrow('must be one of');
  expect(await player.call('check')).toBe('winnable');
  await player.call('hint');
  expect((await player.events('action')).map(({ name }) => name)).toEqual([
    ...panels,
    'setting',
    'review',
    'check',
    'hint',
  ]);

  expect(await player.call('finish')).toBe(false);
  await player.call('load', endgame('K95', '6', 'QJT', '87', '432A'));
  expect([(await player.state()).canFinish, await player.call('finish')]).toEqual([true, true]);
  await page.waitForFunction(() => events.at(-1).detail.outcome === 'won' || events.at(-2).detail.outcome === 'won');
  await player.call('undo');
  await player.call('redo');
  expect((await player.events('end')).map(({ outcome }) => outcome)).toEqual(['left', 'won']);
});

test('a change of the player’s data is signalled at most once a second, and after the last', async ({
  embed,
  page,
}) => {
  await page.clock.install();
  const player = await embed(GAME.replace('>', ' controls="-help -lesson">'));
  await player.call('exportData');
  await page.clock.pauseAt(Date.now() + 60_000);
  const saves = async (millis) => page.clock.runFor(millis).then(async () => (await player.events('save')).length);
  expect(await saves(2000)).toBe(0);
  await player.playAll(['3-2', '4-7', 'deal']);
  expect([await saves(900), await saves(200), await saves(3000)]).toEqual([0, 1, 1]);
});

test.describe(() => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'], expectedErrors: /Failed to load/ });

  test('a landing page stays on its game, and its links lead back to it', async ({ embed, page }) => {
    const player = await embed(element('lock game="spiderette" suits="2" muted defaults="fourColour=on"'));
    await player.call('newGame', { game: 'spider', suits: 4 });
    await player.call('play', 'deal');
    await player.open('/?game=scarab&suits=1&seed=5');
    expect(await player.state()).toMatchObject({ game: 'spiderette', suits: 2, seed: 5 });
    await player.call('open', 'menu');
    await expect(player.find('[data-suits], [data-do=daily]')).toHaveCount(0);
    await player.call('open', 'games');
    await expect(player.find('.sheet label')).toHaveText([/^Spiderette/, 'Any', 'Easy', 'Medium', 'Hard']);
    await player.call('open', 'settings');
    await expect(player.element.getByLabel('Four-colour')).toBeChecked();
    await expect(player.element.getByLabel('Sounds')).toHaveCount(0);
    await player.call('open', 'seed');
    await player.choose('Copy a link to this deal');
    await expect(player.toast).toHaveText('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${player.origin}/?spider-game=spiderette&spider-suits=2&spider-seed=5`,
    );
  });

  test('data travels by copy and paste where there are no files', async ({ embed, page }) => {
    const player = await embed(GAME);
    await player.call('play', 'deal');
    const unfold = () => player.call('open', 'data').then(() => player.press(player.find('summary')));
    await unfold();
    await player.choose('Copy my data as text');
    await player.element.evaluate((game) => game.setAttribute('storage-key', 'other'));
    await unfold();
    await player.element.getByLabel('Paste exported text').press('Control+v');
    await player.choose('Import');
    expect((await player.state()).stock).toBe(40);
    await page.waitForFunction(() => events.some(({ name }) => name === 'save'));
  });

  test('the owner’s faces, logo and slots show, and a missing face is told once', async ({ embed, page }) => {
    await page.route('**/faces/*', (route) =>
      route.fulfill(/[57]H/.test(route.request().url()) ? { status: 404 } : { path: 'dist/icon.svg' }),
    );
    const slots = ['logo', 'menu', 'win'].map((name) => `<b slot="${name}">Our ${name}</b>`).join('');
    const player = await embed(element('suits="2" seed="1" cards="faces/{card}.svg"', slots));
    await expect(player.find('[data-card="JH"] .art')).toHaveAttribute('src', `${player.origin}/faces/JH.svg`);
    await expect(player.find('[data-card="5H"] .rank').first()).toBeVisible();
    await expect.poll(() => player.events('error')).toMatchObject([{ kind: 'download', message: /5H/ }]);
    await expect(page.locator('b[slot]:visible')).toHaveText(['Our logo']);
    await player.call('load', position('the last run wins'));
    await player.call('play', '2-1');
    await expect(page.locator('b[slot]:visible')).toHaveText(['Our logo', 'Our win']);
    await player.call('open', 'menu');
    await expect(page.getByText('Our menu')).toBeVisible();
  });
});

test('text takes null and undefined', async ({ embed }) => {
  const player = await embed(GAME);
  for (const text of [null, undefined]) {
    await player.element.evaluate(
      (game, none) => Object.assign(game, { text: { undo: 'Oops' } }, { text: none }),
      text,
    );
    await expect(player.action('undo')).toHaveText('Undo');
  }
});

for (const [width, height] of [
  [390, 664],
  [844, 340],
  [1366, 650],
]) {
  test(`the example article is played at ${width}x${height}`, async ({ files, page }) => {
    await page.setViewportSize({ width, height });
    const player = new Player(page, '');
    await player.open(`${files.folder}article.html`);
    await page.locator('nav').getByRole('link', { name: 'Daily deal' }).click();
    await page.waitForURL(/daily/);
    await player.ready();
    await expect(player.element).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await player.playAll(solve(await player.state()));
    await expect(page.locator('[slot=win]')).toBeInViewport({ ratio: 1 });
    await player.press(player.ending.getByRole('button', { name: 'New game' }));
    await player.press(page.getByRole('button', { name: 'Go on to the game' }));
    await expect.poll(async () => (await player.state()).status).toBe('playing');
  });
}
