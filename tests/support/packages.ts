/** What `./x package` left, and the ways to use it. */

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, FIRST_DEAL } from './fixtures.ts';

export const built = (ending) =>
  resolve(
    'packages',
    readdirSync('packages').find((name) => name.endsWith(ending)),
  );

export const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const unzip = (ending, folder) => writeFiles(folder, unzipSync(readFileSync(built(ending))));

export function install(folder, args, env = {}) {
  writeFileSync(join(folder, 'package.json'), '{"private":true,"type":"module"}');
  execFileSync('npm', ['install', '--no-audit', '--no-fund', ...args], {
    cwd: folder,
    stdio: 'pipe',
    env: { ...process.env, ...env },
  });
}

/** Uses every kind of file: both scripts, the wasm modules, the worker and a court picture, which small cards lack. */
export async function expectPlayable(player, path, { hasSmallCards = false } = {}) {
  await player.open(path);
  await player.call('newGame', FIRST_DEAL);
  await player.move('3-2:1', 'mouse');
  await player.action('hint').click();
  await expect(player.spoken).toContainText('Hint:');
  if (!hasSmallCards) await expect(player.find('[data-card="JH"] img')).toHaveJSProperty('naturalWidth', 165);
  expect(player.page.workers()).toHaveLength(1);
  await player.menu('stats');
  await expect(player.find('.sheet')).toContainText('Statistics');
  await player.page.keyboard.press('Escape');
}
