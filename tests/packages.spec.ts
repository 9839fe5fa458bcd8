import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, Player, test } from './support/fixtures.ts';
import { built, expectPlayable, install, run, unzip } from './support/packages.ts';

test('the zip works behind a plain file server', async ({ scratch, page, host }) => {
  unzip('-site.zip', join(scratch, 'portal'));
  await expectPlayable(new Player(page, (await host({ root: scratch })).origin), '/portal/');
});

test('the WordPress plugin is small enough to upload, and has what its directory asks for', ({ scratch }) => {
  expect(statSync(built('-wordpress.zip')).size).toBeLessThan(2_000_000);
  unzip('-wordpress.zip', scratch);
  const read = (name) => readFileSync(join(scratch, 'spider-solitaire', name), 'utf8');
  const { version, main } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(read('readme.txt')).toContain(`Stable tag: ${version}\n`);
  expect(read('spider-solitaire.php')).not.toContain('Update URI');
  expect(read('game/spider-solitaire.min.js')).toBe(readFileSync(main, 'utf8'));
  expect(read('game/de.html')).not.toMatch(/data-guides|spider\.html/);
});

test('npm and cargo install from a git URL', { tag: '@shipping' }, async ({ scratch }) => {
  test.skip(!existsSync('.git'), 'this is not a git checkout');
  test.setTimeout(900_000);
  const url = pathToFileURL(resolve('.')).href;
  // Crates that are already built need not be built again.
  const target = resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'installs');
  install(scratch, [`git+${url}`], { CARGO_TARGET_DIR: target, npm_config_allow_git: 'root' });
  const dist = join(scratch, 'node_modules/spider-solitaire/dist');
  const [, script] = readFileSync(join(dist, 'spider-solitaire.js'), 'utf8').match(/"(.+)"/);
  expect(readFileSync(join(dist, script), 'utf8')).toContain('spider-ready');

  run(scratch, 'cargo', 'install', '--debug', '--git', url, '--root', scratch, '--target-dir', target, 'spider-cli');
  expect(run(scratch, join(scratch, 'bin/spider'), 'replay', '--seed', '1', '--moves', '3-2')).toContain('Score: 499');
});

test('the play server prints its address and serves the game', async ({ page }) => {
  const server = spawn('scripts/run', ['serve', 'dist', '--port', '0']);
  try {
    const [line] = await once(server.stdout, 'data');
    await expectPlayable(new Player(page, String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0]), '/');
  } finally {
    server.kill();
  }
});
