/** The standalone page on hosts that do not serve the files as they are. */

import { readFileSync } from 'node:fs';
import { expect, Player, test } from './support/fixtures.ts';

const PAGE = () => readFileSync('dist/index.html', 'utf8');
const send = (response, type, body) => response.writeHead(200, { 'content-type': type }).end(body);
const redirect = (response, location) => response.writeHead(308, { location }).end();

const withoutSlash = (page) => ({
  '/spider': (response) => send(response, 'text/html', page()),
  '/spider/': (response) => redirect(response, '/spider'),
  '/spider/index.html': (response) => redirect(response, '/spider'),
});

/** The address that a visitor is given, the host's answers by path, and a link to press. */
const HOSTS = {
  'injects a script and recompresses pictures': [
    '/spider/',
    {
      '/spider/': (response) =>
        send(response, 'text/html', PAGE().replace('</body>', `<script src="/b.js?${Math.random()}"></script></body>`)),
      '/spider/index.html': (response) => redirect(response, '/spider/'),
      '/spider/icon-192.png': (response) => send(response, 'image/png', readFileSync('dist/icon-512.png')),
      '/b.js': (response) => send(response, 'text/javascript', ''),
    },
  ],
  'has no directory index': ['/spider/index.html', { '/spider/': (response) => response.writeHead(403).end() }],
  'drops the last slash, given a <base>': [
    '/spider',
    withoutSlash(() => PAGE().replace('<head>', '<head><base href="/spider/">')),
  ],
  'drops the last slash, after a press on the link': ['/spider', withoutSlash(PAGE), 'Open the game'],
};

test.describe(() => {
  test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load resource|Refused to apply style/ });

  for (const [habit, [address, answers, link]] of Object.entries(HOSTS)) {
    test(`it plays offline from a host that ${habit}`, async ({ page, host }) => {
      const intercept = ({ url }, response) => Boolean(answers[url.split('?')[0]]?.(response));
      const site = await host({ base: '/spider/', intercept });
      const player = new Player(page, site.origin);
      await page.goto(`${site.origin}${address}?suits=2&seed=1`);
      if (link) await page.getByRole('link', { name: link }).click();
      await player.ready();
      await expect(page.getByRole('link')).toBeHidden();
      await player.move('3-2:1', 'mouse');
      const workerState = async () => (await navigator.serviceWorker.getRegistration('/spider/'))?.active?.state;
      await expect.poll(() => page.evaluate(workerState)).toBe('activated');

      await site.close();
      await player.reload();
      expect(await player.state()).toMatchObject({ seed: 1, moves: 1 });
      await player.action('hint').click();
      await expect(player.spoken).toContainText('Hint:');
    });
  }
});

test('the page breaks no rule of a strict CSP', async ({ page, host }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const player = new Player(page, (await host({ headers: { 'content-security-policy': policy } })).origin);
  await player.open({ suits: 2, seed: 1 });
  await player.move('3-2:1', 'mouse');
  expect(await player.moves()).toEqual(['3-2:1']);
});
