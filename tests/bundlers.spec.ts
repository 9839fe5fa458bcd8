/** The packed tarball in other people's projects. */

import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import webpack from 'webpack';
import { test as base, expect, html, Player } from './support/fixtures.ts';
import { built, expectPlayable, install, run, writeFiles } from './support/packages.ts';

const TSC = [resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'preserve', '--target', 'es2022'];
const vite = (name) => resolve('node_modules', name, 'bin/vite.js');
const pageWith = (script) =>
  html(`<spider-solitaire></spider-solitaire><script type="module" src="${script}"></script>`);

const test = base.extend({
  project: async ({ scratch }, use) => {
    install(scratch, [built('.tgz')]);
    writeFiles(scratch, { 'index.html': pageWith('main.js'), 'main.js': "import 'spider-solitaire';" });
    await use(scratch);
  },

  /** Starts a Vite's dev server, and gives its origin. */
  devServer: async ({ project }, use) => {
    let server: ChildProcess | undefined;
    await use(async (name) => {
      server = spawn('node', [vite(name), '--host', '127.0.0.1', '--port', '0'], { cwd: project });
      let output = '';
      server.stdout.on('data', (text) => (output += stripVTControlCharacters(String(text))));
      const origin = () => output.match(/(http:\/\/127\.0\.0\.1:\d+)\//)?.[1];
      await expect.poll(origin).toBeDefined();
      return origin();
    });
    server?.kill();
  },
});

/** The modules and weights that the package's scripts name, and of which `folder` has no copy. */
function binariesLeftBehind(folder) {
  const scripts = readdirSync('dist/assets').filter((name) => /^(element|later|last)-.*\.js$/.test(name));
  const code = scripts.map((name) => readFileSync(`dist/assets/${name}`, 'utf8')).join();
  const copies = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return code
    .match(/\w+-[0-9a-f]{10}\.(wasm|bin)/g)
    .filter((name) => !copies.some((copy) => copy.equals(readFileSync(`dist/assets/${name}`))));
}

async function expectShareLinkToOwnPage(player) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.menu('seed');
  await player.press(player.find('[data-do="copy.deal"]'));
  await expect
    .poll(() => player.page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`${player.origin}/?spider-game=spider`);
}

test('a Vite build plays, and the types hold without React', async ({ project, host, page }) => {
  writeFiles(project, {
    'index.html': pageWith('typed.ts'),
    'typed.ts': `import 'spider-solitaire';
      import type { WinDetail } from 'spider-solitaire';
      const game = document.querySelector('spider-solitaire')!;
      const note = (win: WinDetail) => console.log(win.line.length, game.state?.score);
      game.addEventListener('spider-win', (event) => note(event.detail));
      // @ts-expect-error: there is no three-suit game
      export const never = () => game.newGame({ suits: 3 });`,
  });
  run(project, ...TSC, 'typed.ts');
  run(project, 'node', vite('vite'), 'build');
  expect(binariesLeftBehind(join(project, 'dist/assets'))).toEqual([]);
  await expectPlayable(new Player(page, (await host({ root: join(project, 'dist') })).origin), '/');
  const folder = join(project, 'node_modules/spider-solitaire');
  expect(existsSync(join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).customElements))).toBe(
    true,
  );
});

for (const name of ['vite6', 'vite7']) {
  test(`the dev server of ${name} plays with no configuration`, async ({ devServer, page }) => {
    const player = new Player(page, await devServer(name));
    await expectPlayable(player, '/');
    await expectShareLinkToOwnPage(player);
  });
}

for (const mode of ['production', 'development']) {
  test(`a ${mode} build by webpack 5 plays with no configuration`, async ({ project, host, page }) => {
    const output = { path: join(project, 'dist/js') };
    const stats = await promisify(webpack)({ mode, context: project, entry: './main.js', output });
    const { errors, warnings } = stats.toJson();
    expect([...errors, ...warnings].filter(({ message }) => !/size limit|performance/.test(message))).toEqual([]);
    expect(binariesLeftBehind(output.path)).toEqual([]);
    writeFiles(project, {
      'dist/index.html': html('<spider-solitaire></spider-solitaire><script defer src="js/main.js"></script>'),
    });
    const player = new Player(page, (await host({ root: join(project, 'dist') })).origin);
    await expectPlayable(player, '/');
    await expectShareLinkToOwnPage(player);
  });
}

test('on a server the import does nothing, and replay works', ({ project }) => {
  const script = `const before = Object.getOwnPropertyNames(globalThis).join();
    await import('spider-solitaire');
    const isClean = Object.getOwnPropertyNames(globalThis).join() === before;
    const { replay } = await import('spider-solitaire/replay');
    process.stdout.write(JSON.stringify([isClean, replay({ seed: 1, line: ['3-2'] }).score]));`;
  for (const flags of [[], ['--conditions=development', '--conditions=browser']]) {
    expect(run(project, 'node', ...flags, '--input-type=module', '--eval', script)).toBe('[true,499]');
  }
  run(project, 'node', '--input-type=commonjs', '--eval', "require('spider-solitaire')");
});

test.describe('React 19', () => {
  const APP = `import { StrictMode, useRef, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    import type { SpiderSolitaireElement } from 'spider-solitaire';
    import { Game } from './guide';

    function Changing() {
      const game = useRef<SpiderSolitaireElement>(null);
      const [isPlain, setPlain] = useState(false);
      const extras = isPlain ? {} : ({ text: { new: 'Shuffle' }, theme: 'blue', 'storage-key': 'own' } as const);
      return <>
        <button onClick={() => setPlain(true)}>Plain</button>
        <spider-solitaire ref={game} relaxed={false} lock={undefined} {...extras} />
      </>;
    }
    // @ts-expect-error: there is no three-suit game
    export const badAttribute = <spider-solitaire suits={3} />;
    // @ts-expect-error: a move has no line
    export const badEvent = <spider-solitaire onspider-move={(event) => event.detail.line} />;
    createRoot(document.querySelector('div')!).render(<StrictMode>{location.search ? <Changing /> : <Game />}</StrictMode>);`;

  test('the guide’s component type-checks and plays, and a property can be taken away', async ({
    project,
    host,
    page,
  }) => {
    for (const name of ['react', 'react-dom', '@types']) {
      symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name));
    }
    writeFiles(project, {
      'index.html': html('<div></div><script type="module" src="app.tsx"></script>'),
      'app.tsx': APP,
      'guide.tsx': readFileSync('docs/packages.md', 'utf8').match(/```tsx\n(.*?)```/s)[1],
    });
    run(project, ...TSC, '--jsx', 'react-jsx', 'app.tsx');
    run(project, 'node', vite('vite'), 'build');
    const player = new Player(page, (await host({ root: join(project, 'dist') })).origin);
    await expectPlayable(player, '/');
    await expect(page.getByText('Moves so far: 1')).toBeVisible();

    await player.open('/?changing');
    await expect(player.action('new')).toHaveText('Shuffle');
    await page.getByRole('button', { name: 'Plain' }).click();
    await expect(player.action('new')).toHaveText('New game');
    await expect(player.find('.root')).toHaveAttribute('data-theme', 'green');
  });
});
