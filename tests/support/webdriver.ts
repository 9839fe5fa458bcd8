import { spawn, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { serve } from '../../scripts/server.ts';

export const which = (...names) =>
  names.map((name) => spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim()).find(Boolean);

async function freePort() {
  const server = await serve({ root: '.' });
  await server.close();
  return new URL(server.origin).port;
}

/** Just enough WebDriver for the browsers that Playwright cannot drive without builds of its own. */
export async function startBrowser({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  const request = async (method, path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const kill = () => process.kill(-driver.pid);
  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 60_000 });
    const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => request('POST', `/session/${sessionId}${path}`, body);
    return {
      post,
      screenshot: () => request('GET', `/session/${sessionId}/screenshot`),
      /** Runs a function on the element, once all its views have come, as `Player.ready` waits for them. */
      onGame: (run, argument = null) =>
        post('/execute/async', {
          script: `const [argument, done] = arguments, game = document.querySelector('spider-solitaire');
            const ready = async () => {
              while (!game.shadowRoot?.querySelector('.ending')) await new Promise((again) => setTimeout(again, 20));
            };
            ready().then(() => (${run})(game, argument))
              .then(done, (error) => done({ error: 'script', message: String(error) }));`,
          args: [argument],
        }),
      mouse: (...actions) => post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] }),
      quit: () => request('DELETE', `/session/${sessionId}`).finally(kill),
    };
  } catch (error) {
    kill();
    throw error;
  }
}
