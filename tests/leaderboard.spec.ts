/** The example in examples/leaderboard. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectNoFinding } from './support/axe.ts';
import { expect, Player, test } from './support/fixtures.ts';
import { solve } from './support/tool.ts';

async function withServer(file, use) {
  const server = spawn('examples/leaderboard/start', ['--port', '0', '--file', file]);
  try {
    await use(String(await once(server.stdout, 'data')).match(/http:\/\/[\d.:]+/)[0]);
  } finally {
    server.kill('SIGKILL');
  }
}

test('a win is entered, a wrong one refused, a name stays text, and all outlives a restart', async ({
  page,
  scratch,
}) => {
  const [file, name] = [join(scratch, 'entries.jsonl'), '<img src=x> & "Co"'];
  const names = page.locator('tbody td:nth-child(2)');
  let win = {};
  const post = async (origin, changes) => {
    const response = await page.request.post(`${origin}/leaderboard`, { data: { ...win, name: 'Ann', ...changes } });
    return [response.status(), (await response.json()).error];
  };
  await withServer(file, async (origin) => {
    const player = new Player(page, origin);
    await player.open('/');
    await expect(page.getByText('Nobody has won this deal yet.')).toBeVisible();
    await player.playAll(solve(await player.state()));
    [win] = await player.events('win');
    await page.getByLabel('Your name').pressSequentially(name);
    await expectNoFinding(page, 'the leaderboard');
    await player.press(page.getByRole('button', { name: 'Add my score' }));
    await expect(page.locator('tbody td')).toHaveText(['1', name, String(win.score), String(win.moves)]);
    await expect(page.getByText('Your score has been added.')).toBeInViewport();

    for (const [changes, cause] of [
      [{ line: win.line.slice(0, -1) }, 'do not win'],
      [{ line: ['1-1', ...win.line] }, 'move 1'],
      [{ line: [{}] }, 'move'],
      [{ daily: '2026-01-01' }, 'move'],
      [{ daily: '2099-01-01' }, 'not come yet'],
      [{ suits: 3 }, 'suit'],
      [{ name: ' ' }, 'Give a name'],
      [{ name: 'x'.repeat(200_000) }, 'at most'],
    ])
      expect(await post(origin, changes)).toEqual([400, expect.stringContaining(cause)]);
  });
  appendFileSync(file, '\n{"name":"cut sh');
  await withServer(file, async (origin) => {
    for (const score of [9999, 1]) expect((await post(origin, { score }))[0]).toBe(201);
  });
  await withServer(file, async (origin) => {
    await page.goto(origin);
    await expect(names).toHaveText([name, 'Ann']);
    await expect(page.locator('tbody td:nth-child(3)')).toHaveText([String(win.score), String(win.score)]);
  });
});
