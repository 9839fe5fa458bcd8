import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { endgame, position } from './support/tool.ts';

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 800],
  [3840, 2160],
];
const boxes = (locator) => locator.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

for (const [width, height] of SCREENS) {
  test(`everything is on screen at ${width}x${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(FIRST_DEAL);
    for (const name of ['a very tall column, for layout', 'the short last row']) {
      await player.call('load', position(name));
      const all = await boxes(player.find('.card, [data-action]:visible, [data-suits]'));
      expect(
        all.filter((box) => box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5),
      ).toEqual([]);
    }
    const controls = await boxes(player.find('[data-action]:visible, [data-suits]'));
    expect(controls.filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
    const [undo, restart] = await boxes(player.find('[data-action=undo], [data-action=restart]'));
    expect(Math.hypot(undo.x - restart.x, undo.y - restart.y)).toBeGreaterThan(100);
  });
}

test('large cards have pips and court figures, and the simple face has neither', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await expect(player.find('[data-card="7S"] .pips path')).toHaveCount(7);
  await expect(player.find('[data-card="JH"] img')).toHaveJSProperty('complete', true);
  await player.set('Simple');
  await expect(player.find('.cards img, .cards .pips')).toHaveCount(0);
});

test('ranks shrink to fit a squeezed column, and a message leaves the stock clear', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await player.call('load', position('a very tall column, for layout'));
  const [cards, ranks] = [
    await boxes(player.find('[data-column="1"][data-card]')),
    await boxes(player.find('[data-column="1"] .rank')),
  ];
  expect(cards.slice(1).filter((card, index) => ranks[index].top + ranks[index].height * 0.88 > card.top)).toEqual([]);

  await page.setViewportSize(PHONE.viewport);
  await player.call('hint');
  const [stock, toast] = await boxes(player.find('.stock, .toast'));
  expect(toast.right).toBeLessThanOrEqual(stock.left);
});

test('sideways, the stock’s cards follow it when a solution is shown', async ({ player, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await player.open(FIRST_DEAL);
  await player.menu('show');
  await player.button('From here').click();
  await player.button('Pause').click();
  const [[stock], [card]] = [
    await boxes(player.action('deal')),
    await boxes(player.find('.cards .card:not([data-column]):visible')),
  ];
  expect(Math.abs(stock.top - card.top)).toBeLessThan(2);
});

test('the four-colour deck has four colours', async ({ player }) => {
  await player.open({ suits: 4, seed: 1 });
  const colours = () =>
    player.find('.cards .face').evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
  expect(await colours()).toBe(2);
  await player.set('Four-colour deck');
  expect(await colours()).toBe(4);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test.beforeEach(({ player }) => player.open(FIRST_DEAL));

  test('cards, ranks and strips are large, and controls are under the thumb', async ({ player }) => {
    await player.call('load', endgame('KQJT9875432A6KQ5J3', 'T', '98764', '2A'));
    const cards = await boxes(player.find('[data-column="1"]'));
    expect(cards).toHaveLength(18);
    expect(cards[0].width).toBeGreaterThanOrEqual(36);
    expect(Math.min(...cards.slice(1).map((card, index) => card.top - cards[index].top))).toBeGreaterThanOrEqual(26);
    const rank = await player
      .find('[data-card] .rank')
      .first()
      .evaluate((node) => getComputedStyle(node).fontSize);
    expect(Number.parseFloat(rank)).toBeGreaterThanOrEqual(16);
    const controls = await boxes(player.find('.tools button:visible, [data-action=deal]'));
    expect(Math.min(...controls.map((box) => box.top))).toBeGreaterThan(844 * 0.75);
  });

  test('pressing a thin column opens it, and its cards can then be played', async ({ player, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await player.call('load', endgame('KQJT9875A6KQ5J3T98764A432', '2'));
    await expect.poll(async () => (await player.card(1, 24).boundingBox()).y).toBeLessThan(300);
    await player.tap(1, 3);
    const cards = await boxes(player.find('[data-column="1"]'));
    expect(
      cards.slice(1).filter((card, index) => card.left === cards[index].left && card.top - cards[index].top < 26),
    ).toEqual([]);
    expect(Math.max(...cards.map((card) => card.bottom))).toBeLessThanOrEqual(360);
    expect(await player.moves()).toEqual([]);
    await player.later();
    await player.tap(1, 3);
    expect(await player.moves()).toEqual(['1-3:3']);
  });

  test('the left-handed layout moves the stock, and its cards with it', async ({ player }) => {
    expect((await player.action('deal').boundingBox()).x).toBeGreaterThan(250);
    await player.set('Left-handed layout');
    expect((await player.action('deal').boundingBox()).x).toBeLessThan(20);
    const stock = await boxes(player.find('.cards .card:not([data-column]):visible'));
    expect(Math.max(...stock.map((card) => card.right))).toBeLessThan(130);
  });
});
