import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, FIRST_DEAL, html, Player, test } from './support/fixtures.ts';

const built = (ending) =>
  resolve(
    'packages',
    readdirSync('packages').find((name) => name.endsWith(ending)),
  );
const tool = (name) => resolve('node_modules/.bin', name);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function install(folder, source, env = {}) {
  writeFileSync(join(folder, 'package.json'), '{"private":true,"type":"module"}');
  execFileSync('npm', ['install', '--no-audit', '--no-fund', source], {
    cwd: folder,
    stdio: 'pipe',
    env: { ...process.env, ...env },
  });
}

async function expectPlayable(player, path) {
  await player.open(path);
  await player.call('newGame', FIRST_DEAL);
  await player.move('3-2:1', 'mouse');
  await player.action('hint').click();
  await expect(player.spoken).toContainText('Hint:');
  await expect(player.find('[data-card="JH"] img')).toBeVisible();
  expect(player.page.workers()).toHaveLength(1);
}

test('the tarball works in a new Vite project, with its types, and in Node', async ({ scratch, host, page }) => {
  install(scratch, built('.tgz'));
  writeFileSync(
    join(scratch, 'index.html'),
    html('<spider-solitaire></spider-solitaire><script type="module" src="main.ts"></script>'),
  );
  writeFileSync(
    join(scratch, 'main.ts'),
    `import 'spider-solitaire';
    const game = document.querySelector('spider-solitaire')!;
    game.addEventListener('spider-win', (event) => console.log(event.detail.line.length, game.state?.score));
    // @ts-expect-error: there is no three-suit game
    export const never = () => game.newGame({ suits: 3 });`,
  );
  run(scratch, tool('tsc'), '--noEmit', '--strict', '--module', 'preserve', '--target', 'es2022', 'main.ts');
  run(scratch, tool('vite'), 'build');
  await expectPlayable(new Player(page, (await host({ root: join(scratch, 'dist') })).origin), '/');

  const script =
    "import { replay } from 'spider-solitaire/replay'; console.log(replay({ seed: 1, line: ['3-2'] }).score)";
  expect(run(scratch, 'node', '--input-type=module', '--eval', script)).toContain('499');
  const folder = join(scratch, 'node_modules/spider-solitaire');
  expect(existsSync(join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).customElements))).toBe(
    true,
  );
});

test('the zip works behind a plain file server', async ({ scratch, page, host }) => {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(built('.zip'))))) {
    mkdirSync(dirname(join(scratch, 'portal', name)), { recursive: true });
    writeFileSync(join(scratch, 'portal', name), bytes);
  }
  await expectPlayable(new Player(page, (await host({ root: scratch })).origin), '/portal/');
});

test('npm and cargo install from a git URL', async ({ scratch }) => {
  test.skip(!existsSync('.git'), 'this is not a git checkout');
  test.setTimeout(900_000);
  const url = pathToFileURL(resolve('.')).href;
  // Crates that are already built need not be built again.
  const target = resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'installs');
  install(scratch, `git+${url}`, { CARGO_TARGET_DIR: target });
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
