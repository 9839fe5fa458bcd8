import { readFileSync } from 'node:fs';
import { TEXT_KEYS } from '../scripts/languages.ts';
import { expect, FIRST_DEAL, test } from './support/fixtures.ts';
import { CASES, DEALS, position } from './support/tool.ts';

const seen = ({ columns, stock, completed }) => ({
  columns: columns.map(({ down, up }) => ({ down: down.length, up })),
  stock: stock.length,
  completed,
});

test.beforeEach(({ player }) => player.open(FIRST_DEAL));

test('numbered deals match in wasm, hidden cards too', async ({ player }) => {
  const { replay } = await import('../dist/replay.js');
  for (const { seed, position: dealt } of DEALS) {
    await player.call('newGame', { game: dealt.game, suits: dealt.suits, seed });
    expect(await player.state()).toMatchObject(seen(dealt));
    expect(replay({ ...dealt, seed, line: [] }).position).toEqual(dealt);
  }
});

test('the awkward rules hold through load and play', async ({ player }) => {
  for (const { name, start, moves, result } of CASES) {
    await player.call('load', start);
    if (result === 'illegal') {
      await expect(player.playAll(moves), name).rejects.toThrow();
    } else {
      await player.playAll(moves);
      expect(await player.state(), name).toMatchObject({
        ...seen(result.position),
        moves: result.moves,
        score: result.score,
        status: result.status,
      });
    }
    await player.expectTrueTable();
  }
});

test('state is current at once, and events come in order', async ({ player, page }) => {
  const moves = await player.element.evaluate((game) => {
    game.play('3-2');
    game.state.columns.length = 0;
    return [game.state.moves, game.state.columns.length];
  });
  expect(moves).toEqual([1, 10]);
  expect([await player.call('undo'), await player.call('undo'), await player.call('redo')]).toEqual([
    true,
    false,
    true,
  ]);
  await player.call('load', position('the last run wins'));
  await player.call('play', '2-1');
  const names = await page.evaluate(() => events.flatMap(({ name }) => (name === 'save' ? [] : name)).join(' '));
  expect(names).toBe('start ready move undo move end start move run win end');
});

test('bad arguments reject with the reason and change nothing', async ({ player }) => {
  const before = await player.state();
  const extraSeven = position('a very tall column, for layout');
  extraSeven.stock[0] = '7H';
  for (const [method, argument, reason] of [
    ['newGame', { seed: -1 }, 'not a seed'],
    ['newGame', { seed: 2 ** 32 }, 'not a seed'],
    ['newGame', { seed: Number.NaN }, 'not a seed'],
    ['newGame', { seed: 1.5 }, 'not a seed'],
    ['newGame', { suits: 3 }, 'use 1, 2 or 4'],
    ['newGame', { game: 'klondike' }, 'not a game'],
    ['newGame', { relaxed: 'maybe' }, 'relaxed must be a boolean'],
    ['newGame', 7, 'must be an object'],
    ['play', '1-2:1', 'one rank higher'],
    ['play', null, 'must be a string'],
    ['load', extraSeven, 'three 7H, the deck has two'],
    ['load', { ...extraSeven, columns: [[]] }, '"columns" must be'],
    ['load', undefined, 'must be an object'],
    ['importData', 'hello', 'not a file exported'],
  ]) {
    await expect(player.call(method, argument)).rejects.toThrow(reason);
  }
  expect(await player.state()).toEqual(before);
});

test('attributes take effect, and a bad one gives an error and a playable default', async ({ player }) => {
  const set = (all) =>
    player.element.evaluate((game, pairs) => Object.entries(pairs).map((pair) => game.setAttribute(...pair)), all);
  await set({
    game: 'spiderette',
    suits: '4',
    seed: '7',
    relaxed: '',
    theme: 'dark',
    controls: '-hint -suits',
    games: 'spider scarab',
  });
  expect(await player.state()).toMatchObject({ game: 'spiderette', suits: 4, seed: 7, relaxed: true });
  expect(await player.events('start')).toHaveLength(2);
  await expect(player.action('hint')).toBeHidden();
  await player.menu('games');
  await expect(player.find('.tiles strong')).toHaveText(['Spider', 'Scarab']);
  await player.page.keyboard.press('Escape');

  await set({ suits: '3', theme: 'tartan', controls: 'eject', 'share-url': 'javascript:alert(1)' });
  const blamed = (await player.events('error')).map(({ message }) => message.split(':')[0]);
  expect(blamed.sort()).toEqual(['controls', 'share-url', 'suits', 'theme']);
  await player.action('deal').click();
  expect(await player.state()).toMatchObject({ suits: 1, stock: 17 });
});

test('every word comes from the table, and an owner’s text stays text', async ({ player }) => {
  const marked = Object.fromEntries(TEXT_KEYS.map((key) => [key, '<§>']));
  await player.element.evaluate(
    (game, text) => Object.assign(game, { text }) && game.newGame().then(() => game.play('deal')),
    marked,
  );
  const leftovers = () =>
    player.find('.root').evaluate((root) => {
      const labels = [...root.querySelectorAll('[aria-label],[title]')].map(
        (node) => `${node.ariaLabel ?? ''} ${node.title}`,
      );
      return `${root.textContent} ${labels}`.match(/[a-z]+/gi);
    });
  await expect(player.action('undo')).toHaveText('<§>');
  for (const panel of ['games', 'seed', 'show', 'stats', 'settings', 'data', 'help', 'unseen']) {
    await player.menu(panel);
    // Dates are worded by the browser.
    await player
      .find('.entries small')
      .evaluateAll((facts) => facts.map((node) => node.replaceChildren(node.textContent.replace(/^[^·]*/, ''))));
    // Each language is named in its own words.
    await player.find('option[lang]').evaluateAll((names) => names.map((node) => node.remove()));
    expect(await leftovers(), panel).toBeNull();
    await player.page.keyboard.press('Escape');
  }
});

test('pause covers the table and takes no input until resume', async ({ player, page }) => {
  await player.call('pause');
  await player.click(3);
  await page.keyboard.press('d');
  await expect(player.find('.cover')).toHaveText('Paused');
  await player.call('resume');
  await player.click(4);
  expect(await player.moves()).toEqual(['4-7:1']);
});

test('the custom-elements manifest lists just what the element has', async ({ player }) => {
  const [{ members, attributes }] = JSON.parse(readFileSync('www/custom-elements.json', 'utf8')).modules[0]
    .declarations;
  const real = await player.element.evaluate(({ constructor: type }) => ({
    members: Object.getOwnPropertyNames(type.prototype).filter((name) => !/Callback$|^constructor$|^focus$/.test(name)),
    attributes: [...type.observedAttributes, 'read-url'],
  }));
  const names = (list) => list.map(({ name }) => name).sort();
  expect([names(members), names(attributes)]).toEqual([real.members.sort(), real.attributes.sort()]);
});

test('removing an attribute, or leaving a game out, takes effect', async ({ player }) => {
  const after = async (change) => {
    await player.element.evaluate(change);
    return player.state();
  };
  expect(await after((game) => game.setAttribute('relaxed', ''))).toMatchObject({ relaxed: true });
  expect(await after((game) => game.removeAttribute('relaxed'))).toMatchObject({ relaxed: false });
  expect(await after((game) => game.setAttribute('games', 'scarab'))).toMatchObject({ game: 'scarab' });
});
