import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENGLISH } from '../scripts/languages.ts';
import { expect, Player, test } from './support/fixtures.ts';
import { holdBack } from './support/late-script.ts';
import { endgame } from './support/tool.ts';

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('everything fetched before the table is playable weighs at most 110 KB gzipped', async ({ player, page }) => {
  await player.open();
  await page.addInitScript(() =>
    addEventListener('spider-ready', () => Object.assign(window, { readyAt: performance.now() })),
  );
  await player.reload();
  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime < readyAt)
      .map(({ name }) => new URL(name).pathname),
  );
  expect(paths.join()).toMatch(/game-\w+\.wasm/);
  expect(paths.join()).not.toMatch(/solver|later|last|records|worker/);
  // The browser asks for the icon when it pleases, so that always counts.
  const files = [...new Set(['/index.html', '/icon.svg', ...paths])];
  const sizes = files.map((path) => gzipSync(readFileSync(`dist${path}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(110_000);
});

test('a script that comes later needs no further script, which would cost a round trip', () => {
  const lateScripts = readdirSync('dist/assets').filter((name) => /^(later|translate)-/.test(name));
  const imports = lateScripts.map((name) => readFileSync(`dist/assets/${name}`, 'utf8').match(/from"\.\/[a-z]+/g));
  expect([lateScripts.length, new Set(imports.flat().filter(Boolean))]).toEqual([2, new Set(['from"./element'])]);
  const last = readdirSync('dist/assets').find((name) => name.startsWith('last-'));
  const needed = readFileSync(`dist/assets/${last}`, 'utf8').match(/(?<=from"\.\/)[a-z]+/g);
  expect(needed.sort()).toEqual(['element', 'later']);
});

for (const [width, height] of [
  [390, 664],
  [844, 340],
  [1366, 650],
]) {
  test(`at ${width}x${height} the table and its controls come before the game, and nothing shifts`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    await player.set('Left-handed layout', 'Wine');
    await page.addInitScript(() => {
      window.shifts = [];
      const note = (list) =>
        shifts.push(...list.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node?.className)));
      new PerformanceObserver(note).observe({ type: 'layout-shift' });
    });
    const release = await holdBack(page, '**/game-*.wasm');
    await page.reload({ waitUntil: 'commit' });
    await expect(player.action('undo')).toBeVisible();
    await expect(player.find('.root')).toHaveAttribute('data-theme', 'wine');
    await page.screenshot();
    release();
    await expect(player.find('[data-card]')).toHaveCount(10);
    await page.screenshot();
    expect(await page.evaluate(() => shifts)).toEqual([]);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit it is installable and plays offline, solver and puzzles included', async ({
    page,
    host,
    context,
  }) => {
    const site = await host({ base: '/spider/' });
    const player = new Player(page, site.origin);
    await player.open('/spider/');
    await installed(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect((await page.request.get(new URL(preview, page.url()).href)).ok()).toBe(true);

    await player.call('open', 'puzzles');
    const keptFiles = async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join();
    await expect.poll(() => page.evaluate(keptFiles)).toContain('puzzles');

    await site.close();
    await player.open('/spider/#puzzle=7');
    await player.reload();
    await expect(player.find('[data-verdict=open]')).toBeVisible();
    await player.open('/spider/?suits=2&seed=1');
    await player.click(3);
    await player.check();
    await expect(player.toast).toContainText('Yes');
    await expect(player.find('[data-card="JH"] img')).toBeVisible();
  });

  test('a new release arrives without touching the open game or mixing files', async ({ page, host, scratch }) => {
    cpSync('www', join(scratch, 'www'), { recursive: true });
    for (const name of ['node_modules', 'crates']) symlinkSync(resolve(name), join(scratch, name));
    // One word is in the first download, and the other comes later.
    const english = { ...ENGLISH, undo: 'Undo II', settings: 'Settings II' };
    writeFileSync(join(scratch, 'www/languages/en.json'), JSON.stringify(english));
    execFileSync(resolve('scripts/run'), ['site', 'second'], { cwd: scratch });

    const site = await host();
    const player = new Player(page, site.origin);
    const pageOf = (folder) => ({
      '/index.html': readFileSync(join(folder, 'index.html'), 'utf8').replace('</body>', '<script></script></body>'),
    });
    const labels = async () => {
      await player.action('menu').click();
      const found = [
        await player.action('undo').textContent(),
        await player.find('[data-do=settings] strong').textContent(),
      ];
      await page.keyboard.press('Escape');
      return found;
    };
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing && !['activated', 'redundant'].includes(installing.state)) {
          await new Promise((changed) => installing.addEventListener('statechange', changed));
        }
        return installing?.state;
      });
    await player.open({ suits: 2, seed: 1 });
    await installed(page);
    await player.click(3);

    // A host caught halfway through a deployment still serves the old script.
    const script = (folder) => `/assets/${readdirSync(`${folder}/assets`).find((name) => name.startsWith('element-'))}`;
    Object.assign(site.options, {
      root: join(scratch, 'second'),
      pages: { [script(join(scratch, 'second'))]: readFileSync(`dist${script('dist')}`, 'utf8') },
    });
    expect(await update()).toBe('redundant');
    // Or the old page.
    site.options.pages = pageOf('dist');
    expect(await update()).toBe('redundant');
    // What a host adds to the new page is no obstacle.
    site.options.pages = pageOf(join(scratch, 'second'));
    expect(await update()).toBe('activated');
    await player.click(4);
    expect(await labels()).toEqual(['Undo', 'Settings']);

    await site.close();
    await player.reload();
    expect(await labels()).toEqual(['Undo II', 'Settings II']);
    expect((await player.state()).moves).toBe(2);
  });
});

test('the first win asks the browser to keep the saves', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await player.open();
  await player.call('load', endgame('KQJT98765432', 'A'));
  expect(await page.evaluate(() => asked)).toBe(0);
  await player.move('2-1:1', 'mouse');
  await expect.poll(() => page.evaluate(() => asked)).toBe(1);
});
