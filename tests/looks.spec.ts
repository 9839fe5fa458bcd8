import { SETTINGS } from '../www/generated/catalogue.js';
import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { played } from './support/tool.ts';

const LOOKS = SETTINGS.find(({ name }) => name === 'look').choices;
const LONG = played('a column of 25').position;
/** Machado, Oliveira and Fernandes (2009), at full severity, on linear red, green and blue. */
// biome-ignore format: a matrix on each line
const SIGHTS = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
};
// biome-ignore format: a matrix on one line
const TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, weight, at) => sum + weight * vector[at], 0));

/** A CSS colour in CIELAB, as this sight has it. */
function lab(colour, sight) {
  const channels = colour.match(/[\d.]+/g).map((value) => value / 255);
  const linear = channels.map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92));
  const seen = times(sight, linear).map((value) => Math.min(Math.max(value, 0), 1));
  const [x, y, z] = times(TO_XYZ, seen).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const pictureAt = (url) => /\/([a-z-]+)-\w+\.(?:svg|webp|jpg)$/.exec(url)?.[1];
const setDefaults = (player, text) =>
  player.element.evaluate((game, value) => game.setAttribute('defaults', value), text);
const styles = (locator, name) =>
  locator.evaluateAll((nodes, key) => [...new Set(nodes.map((node) => getComputedStyle(node)[key]))], name);

test('six looks are chosen from pictures, differ in table, backs and faces, load on demand and are kept', async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(pictureAt(request.url())));
  await player.open(FIRST_DEAL);
  await expect.poll(() => fetched.filter(Boolean)).toEqual(['felt']);
  const parts = { table: new Set(), backs: new Set(), faces: new Set() };
  for (const look of LOOKS) {
    await player.menu('settings');
    await expect(player.find(`.looks label:has([value=${look}]) img`)).toHaveJSProperty('naturalWidth', 360);
    await player.press(player.find(`.looks [value=${look}]`));
    await player.reload();
    await expect(player.find('.root')).toHaveAttribute('data-look', look);
    await expect(player.find('.root')).toHaveAttribute('style', /--art-felt/);
    const looks = await player.element.evaluate(({ shadowRoot: root }) => {
      const style = (selector, pseudo) => getComputedStyle(root.querySelector(selector), pseudo);
      const [face, rank] = [style('[data-card="4H"] .face'), style('[data-card="4H"] .rank')];
      return {
        table: style('.root').backgroundColor + style('.board').backgroundImage,
        backs: style('[data-column]', '::before').background,
        faces: [face.color, face.backgroundColor, rank.height, rank.visibility].join(),
      };
    });
    for (const name in parts) parts[name].add(looks[name]);
    const pictures = [...`${looks.table}${looks.backs}`.matchAll(/url\("(.+?)"\)/g)].map(([, url]) => pictureAt(url));
    await expect.poll(() => fetched).toEqual(expect.arrayContaining(pictures));
  }
  expect(Object.values(parts).map(({ size }) => size)).toEqual([6, 6, 6]);
  expect(fetched).toEqual(expect.arrayContaining(['spider', 'stars', 'damask', 'linen', 'waves']));
});

test('an owner’s colours hold in every look, with no cloth over their table', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await player.element.evaluate((game) => {
    const colours = { table: '#274156', card: '#fffff0', red: '#aa0000', black: '#000055', 'card-back': '#b4532a' };
    for (const [name, value] of Object.entries(colours)) game.style.setProperty(`--spider-${name}`, value);
  });
  for (const look of LOOKS.filter((name) => name !== 'midnight')) {
    await setDefaults(player, `look=${look}`);
    await expect(player.find('.root')).toHaveCSS('background-color', 'rgb(39, 65, 86)');
    await expect(player.find('.board')).toHaveCSS('background-image', 'none');
    expect(await styles(player.find('.cards .face'), 'backgroundColor')).toEqual(['rgb(255, 255, 240)']);
    expect((await styles(player.find('.cards .face'), 'color')).sort()).toEqual(['rgb(0, 0, 85)', 'rgb(170, 0, 0)']);
  }
});

test('cards are clean but with four suits, and one setting brings all the reading aids', async ({ player }) => {
  await player.open(FIRST_DEAL);
  const kinds = async () => {
    const faces = player.find('.cards [data-card] .face');
    const counts = [styles(faces, 'backgroundColor'), styles(faces, 'backgroundImage'), styles(faces, 'boxShadow')];
    return (await Promise.all([...counts, styles(player.find('.cards [data-card]'), 'boxShadow')])).map(
      ({ length }) => length,
    );
  };
  await player.playAll(['deal', 'deal', 'deal', 'deal']);
  expect(await kinds()).toEqual([1, 1, 1, 1]);
  await player.call('load', LONG);
  await player.call('play', '10-1');
  expect(await kinds()).toEqual([3, 2, 2, 4]);
  await player.set('Never');
  expect(await kinds()).toEqual([1, 1, 1, 1]);
  await player.menu('help');
  await player.unfold();
  await expect(player.find('.sheet details', { hasText: 'Reading aids' }).locator('.picture')).toHaveCount(4);
});

test('in four colours every two suits are far apart, for a player who is blind to red or to green too', async ({
  player,
}) => {
  await player.open({ suits: 4, seed: 1 });
  await player.call('load', LONG);
  for (const setting of [...LOOKS.map((look) => `look=${look}`), 'contrast=on']) {
    await setDefaults(player, `fourColour=on ${setting}`);
    const colours = await styles(player.find('.cards .face'), 'color');
    expect(colours).toHaveLength(4);
    for (const [name, sight] of Object.entries(SIGHTS)) {
      const seen = colours.map((colour) => lab(colour, sight));
      const apart = seen.flatMap((one, at) =>
        seen.slice(at + 1).map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
      );
      expect(Math.min(...apart), `${setting}, ${name}`).toBeGreaterThanOrEqual(25);
    }
  }
});

test.describe(() => {
  test.use(PHONE);

  test('on a phone, every choice of card faces that is offered changes them', async ({ player, page }) => {
    await player.open(FIRST_DEAL);
    await player.menu('settings');
    await player.unfold();
    const [choices, heights] = [
      await player.element.getByRole('group', { name: 'Card faces' }).getByRole('radio').all(),
      [],
    ];
    for (const choice of choices) {
      await player.later();
      await choice.check();
      heights.push((await player.find('.cards .rank').first().boundingBox()).height);
    }
    await page.keyboard.press('Escape');
    expect([choices.length, new Set(heights).size]).toEqual([2, 2]);
  });
});
