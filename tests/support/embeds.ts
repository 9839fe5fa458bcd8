import { test as base, html, Player } from './fixtures.ts';

export const GAME = '<spider-solitaire suits="2" seed="1"></spider-solitaire>';

/** The game's files on one origin, under a sub-path, and a host page on another. */
export const test = base.extend({
  files: async ({ host }, use) => {
    const server = await host({ base: '/games/spider/', headers: { 'access-control-allow-origin': '*' } });
    await use(Object.assign(server, { folder: `${server.origin}/games/spider/` }));
  },
  embed: async ({ host, files, page }, use) =>
    use(
      async (
        body,
        { headers, script = `<script type="module" src="${files.folder}spider-solitaire.js"></script>` } = {},
      ) => {
        const { origin } = await host({
          root: 'tests/support',
          headers,
          pages: { '/index.html': html(script + body) },
        });
        await page.goto(origin);
        return new Player(page, origin);
      },
    ),
});

const PARENT = `<script>
  window.heard = [];
  addEventListener('message', ({ data }) => heard.push(data));
  window.send = (message) => new Promise((resolve) => {
    const id = Math.random();
    addEventListener('message', ({ data }) => data.id === id && resolve(data));
    frames[0].postMessage({ spider: 1, id, ...message }, '*');
  });
</script>`;

export async function framed(embed, files, query, extra = '') {
  // As on a plain file server: a frame needs no CORS.
  files.options.headers = {};
  const frame = `<iframe ${extra} src="${files.folder}frame.html?${query}" width="1000" height="700"></iframe>`;
  const { page } = await embed(`${frame}<iframe srcdoc="other"></iframe>`, { script: PARENT });
  await page.waitForFunction(() => heard.some(({ event }) => event === 'spider-ready'));
  const player = new Player(page, '', page.frameLocator('iframe >> nth=0').locator('spider-solitaire'));
  await player.ready();
  return { page, player, send: (message) => page.evaluate((sent) => send(sent), message) };
}
