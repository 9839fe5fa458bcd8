import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { textFaults } from './support/in-page.ts';
import { endgame, played, position, trap } from './support/tool.ts';

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [640, 360],
  [800, 280],
  [844, 236],
  [360, 236],
  [768, 1024],
  [940, 560],
  [1280, 800],
  [3840, 2160],
];
/** The room that browsers really leave, and the thinnest face-up strip allowed in a column of 25. */
const REAL_SCREENS = [
  [390, 664, 23.7],
  [360, 560, 19.3],
  [844, 340, 13.8],
  [1180, 750, 28.4],
  [1366, 650, 24.2],
];
const LONG = played('a column of 25').position;
/** Cards and messages find their places just before they are painted. */
async function boxes(locator) {
  await locator.page().evaluate(() => drawn());
  return locator.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
}
const overlaps = (one, other) =>
  one.left < other.right - 0.5 &&
  other.left < one.right - 0.5 &&
  one.top < other.bottom - 0.5 &&
  other.top < one.bottom - 0.5;

for (const [width, height] of SCREENS) {
  test(`everything is on screen at ${width}x${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(FIRST_DEAL);
    for (const start of [
      position('a very tall column, for layout'),
      endgame('KQJT98', '765432A'),
      position('the short last row'),
    ]) {
      await player.call('load', start);
      const isOutside = (box) => box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5;
      await expect
        .poll(async () => (await boxes(player.find('.card, [data-action]:visible, [data-suits]'))).filter(isOutside))
        .toEqual([]);
      const controls = await boxes(player.find('[data-action]:visible, [data-suits]:visible'));
      expect(controls.filter((box) => Math.min(box.width, box.height) < 43.9)).toEqual([]);
      expect(controls.filter((box) => controls.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
    }
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
    const safe = await boxes(player.find('[data-action=undo], [data-action=deal]'));
    for (const risky of await boxes(player.find('[data-action=restart]:visible, [data-action=new]:visible'))) {
      for (const box of safe) expect(Math.hypot(box.x - risky.x, box.y - risky.y)).toBeGreaterThan(100);
    }
  });
}

for (const [width, height, thinnest] of REAL_SCREENS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });
    test.beforeEach(({ player }) => player.open(FIRST_DEAL));

    test(`a column of 25 has strips of ${thinnest} px, and whole ranks of one size`, async ({ player }, info) => {
      await player.call('load', LONG);
      await player.reload();
      const [cards, ranks] = [
        await boxes(player.find('[data-column="8"][data-card]')),
        await boxes(player.find('[data-column="8"] .rank')),
      ];
      const strip = Math.min(...cards.slice(1).map((card, index) => card.top - cards[index].top));
      info.annotations.push({ type: 'strip', description: strip.toFixed(1) });
      expect(Number(strip.toFixed(1))).toBeGreaterThanOrEqual(thinnest);
      expect(cards.at(-1).height).toBeGreaterThanOrEqual(strip);
      expect(cards.slice(1).filter((card, index) => ranks[index].bottom > card.top)).toEqual([]);
      expect(new Set(ranks.map((rank) => rank.height.toFixed(1))).size).toBe(1);
    });

    test('no message covers a card or moves one, and each has room for its words', async ({ player }) => {
      await player.call('load', LONG);
      await player.reload();
      const cards = () => boxes(player.find('.cards .card:visible'));
      for (let hints = 0; hints < 10; hints += 1) {
        const before = await boxes(player.find('[data-column]'));
        const { move } = await player.call('hint');
        await expect(player.toast).toBeVisible();
        const [message] = await boxes(player.find('.messages'));
        expect((await cards()).filter((card) => overlaps(card, message))).toEqual([]);
        expect(await boxes(player.find('[data-column]'))).toEqual(before);
        expect(await player.element.evaluate(textFaults)).toEqual([]);
        if (move) await player.call('play', move);
      }
    });

    test('the card for a game that is over leaves every column in sight', async ({ player }) => {
      await player.call('load', position('no move and no stock'));
      await expect(player.ending).toContainText('This game is over');
      await expect(player.find('.badge')).toHaveText('Game over');
      const covered = async () => {
        const [card] = await boxes(player.ending);
        return (await boxes(player.find('[data-column]'))).filter((one) => overlaps(one, card));
      };
      await expect.poll(covered).toEqual([]);
    });

    test('the menu has its three groups, and nothing in it changes places', async ({ player, page }) => {
      const places = async () => {
        await player.call('open', 'menu');
        await expect(player.find('.sheet h3')).toHaveText(['Play', 'Learn', 'Settings']);
        await expect(player.find('.sheet-body')).not.toHaveAttribute('data-more');
        const all = await boxes(player.find('.sheet button'));
        await page.keyboard.press('Escape');
        return all;
      };
      const atFirst = await places();
      await player.playAll(['3-2', 'deal']);
      expect(await places()).toEqual(atFirst);
      await player.call('open', 'lesson');
      expect(await places()).toEqual(atFirst);
    });

    test('the picker lists games before unfinished ones, and shows that it scrolls', async ({ player }) => {
      for (const game of ['spiderette', 'spider'])
        await player.call('newGame', { game }).then(() => player.call('play', 'deal'));
      await player.menu('games');
      for (const part of [player.find('.sheet summary'), player.find('.tiles label').nth(2)])
        await expect(part).toBeInViewport({ ratio: 0.9 });
      await player.unfold();
      await expect(player.find('.sheet-body')).toHaveAttribute('data-more');
      await player.find('.sheet-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
      await expect(player.find('.sheet-body')).not.toHaveAttribute('data-more');
    });

    test('the answer to pasted data is in sight', async ({ player }) => {
      await player.menu('data');
      await player.unfold();
      await player.find('textarea').fill('hello');
      await expect(player.find('.problem')).toBeInViewport({ ratio: 0.99 });
    });

    test('the longest title and its badges are not cut', async ({ player }) => {
      await player.call('newGame', { game: 'will-o-the-wisp-classic', seed: 4_294_967_295, relaxed: true });
      await player.check();
      await expect(player.find('.badge')).toHaveText('With help');
      const [title, ...parts] = await boxes(player.find('.title, .title strong, .title span'));
      expect(parts.filter((part) => part.right > title.right + 0.5 || part.bottom > title.bottom + 0.5)).toEqual([]);
      expect(
        await player
          .find('.title, .title *')
          .evaluateAll((nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth + 1).length),
      ).toBe(0);
    });

    test('in every panel, a press anywhere on a control reaches it', async ({ player, page }) => {
      const unreachable = (scope) =>
        player.find(scope).evaluate(async (panel) => {
          await drawn();
          const controls = [...panel.querySelectorAll('button, label, summary, select, input[type=range]')].filter(
            (node) => node.checkVisibility(),
          );
          return controls.flatMap((control) => {
            control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
            const { x, y, width, height } = control.getBoundingClientRect();
            const points = [0.15, 0.5, 0.85].flatMap((across) =>
              [0.15, 0.5, 0.85].map((down) => [x + width * across, y + height * down]),
            );
            return points.every((point) => control.contains(panel.getRootNode().elementFromPoint(...point)))
              ? []
              : [control.textContent];
          });
        });
      await player.playAll(['3-2', 'deal']);
      await player.call('newGame', { game: 'will-o-the-wisp', seed: 1 });
      await player.playAll(['deal', 'deal']);
      await page.keyboard.press('m');
      expect(await unreachable('.sheet')).toEqual([]);
      await page.keyboard.press('Escape');
      for (const panel of ['games', 'daily', 'seed', 'unseen', 'show', 'stats', 'settings', 'data', 'help', 'check']) {
        await player.menu(panel);
        expect(await unreachable('.sheet'), panel).toEqual([]);
        await page.keyboard.press('Escape');
      }
      await page.keyboard.press('t');
      expect(await unreachable('.dock'), 'timeline').toEqual([]);
    });

    test('the picker has its suits, relaxed dealing and start in sight, and they work', async ({ player }) => {
      await player.menu('games');
      for (const control of [
        player.find('.foot label', { hasText: '4 suits' }),
        player.find('.foot label', { hasText: 'Relaxed' }),
        player.button('Start a new game'),
      ]) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
        await player.press(control);
      }
      expect(await player.state()).toMatchObject({ game: 'spider', suits: 4, relaxed: true });
    });
  });
}

test('large cards have pips and court figures, and the simple face has neither', async ({ player }) => {
  await player.open(FIRST_DEAL);
  await expect(player.find('[data-card="7S"] .pips path')).toHaveCount(7);
  await expect(player.find('[data-card="JH"] img')).toHaveJSProperty('complete', true);
  await player.set('One big suit');
  await expect(player.find('.cards img, .cards .pips')).toHaveCount(0);
});

test('the first four-suit game offers four colours, once', async ({ player }) => {
  await player.open({ suits: 4, seed: 1 });
  const colours = () =>
    player.find('.cards .face').evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
  expect(await colours()).toBe(2);
  await player.call('play', 'deal');
  await player.press(player.button('Use four colours'));
  expect(await colours()).toBe(4);
  await player.set('Four-colour deck');
  await player.call('newGame');
  await expect(player.button('Use four colours')).toHaveCount(0);
});

test('a browser’s forced dark mode leaves the cards as they are', async ({ player, page }) => {
  await player.open(FIRST_DEAL);
  await page.emulateMedia({ colorScheme: 'dark' });
  const before = await player.card(3, 5).screenshot();
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await player.card(3, 5).screenshot()).equals(before)).toBe(true);
});

for (const [width, height] of [
  [390, 844],
  [820, 1100],
  [1180, 750],
  [1366, 650],
]) {
  test(`at ${width}x${height} the stock and the finished runs lie on the felt at a real size`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open(FIRST_DEAL);
    await player.call('load', trap());
    const [card] = await boxes(player.find('[data-card]'));
    const piles = await boxes(player.find('.cards .card:not([data-column], [data-buried])'));
    expect(piles).toHaveLength(7);
    expect(Math.min(...piles.map((pile) => pile.width / card.width))).toBeGreaterThan(0.95);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test.beforeEach(({ player }) => player.open(FIRST_DEAL));

  test('cards, ranks and strips are large, and one row of controls is under the thumb', async ({ player }) => {
    await expect(player.find('.board > .tools button:visible')).toHaveText(['Menu', 'Undo', 'Redo', 'Hint', 'Help']);
    const controls = await boxes(player.find('.tools button:visible'));
    expect(Math.min(...controls.map((box) => box.top))).toBeGreaterThan(844 - 70);
    await player.call('load', endgame('KQJT9875432A6KQ5J3', 'T', '98764', '2A'));
    const cards = await boxes(player.find('[data-column="1"]'));
    expect(cards).toHaveLength(18);
    expect(cards[0].width).toBeGreaterThanOrEqual(36);
    expect(Math.min(...cards.slice(1).map((card, index) => card.top - cards[index].top))).toBeGreaterThanOrEqual(26);
    expect((await player.find('[data-card] .rank').first().boundingBox()).height).toBeGreaterThanOrEqual(14);
  });

  test('New deal, Restart and the suit counts are in the menu, and scripts still reach their hooks', async ({
    player,
  }) => {
    for (const [name, expected] of [
      ['Restart', { seed: 1, moves: 0 }],
      ['4 suits', { suits: 4 }],
      ['New game', { suits: 4, stock: 50 }],
    ]) {
      await player.call('play', 'deal');
      await player.press(player.action('menu'), 'finger');
      await player.press(player.button(name), 'finger');
      expect(await player.state()).toMatchObject({ stock: 50, ...expected });
    }
    await player.action('new').evaluate((button) => button.click());
    expect(await player.events('start')).toHaveLength(5);
  });

  test('pressing a thin column opens it, and its cards can then be played', async ({ player, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await player.call('load', endgame('KQJT9875A6KQ5J3T98764A432', '2'));
    await player.reload();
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
