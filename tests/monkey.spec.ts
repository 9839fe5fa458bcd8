import { GAMES } from '../www/generated/catalogue.js';
import { expect, test } from './support/fixtures.ts';
import { leaveBadGame } from './support/practice.ts';
import { position } from './support/tool.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
/** Enough to come upon every game and every activity. */
const LONG_RUN = 4000;
const SEED = Number(process.env.SEED ?? 1);
const SIZES = [
  [390, 844],
  [844, 390],
  [640, 360],
  [320, 568],
  [900, 640],
].map(([width, height]) => ({ width, height }));
const KEYS = [
  ...'1234567890123456dduuurrhf',
  'Enter',
  'Enter',
  'Escape',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Control+z',
];
const POSITIONS = [
  'a very tall column, for layout',
  'the last run wins',
  'a deal finishes a run',
  'splitting runs fills the gaps for a deal',
  'the short last row',
];

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'no-preference' });

test(`${STEPS} random inputs from seed ${SEED} leave the table true`, async ({ player, page }) => {
  test.setTimeout(120_000 + STEPS * 1000);
  let state = SEED;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (items) => items[below(items.length)];
  const anywhere = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
  const onCard = async () => player.point(1 + below((await player.state()).columns.length), pick([1, 1, 1, 2, 3, 9]));
  const closePanels = () => page.keyboard.press('Escape');

  const pressIfThere = async (selector) => {
    await player.later();
    const boxes = await player
      .find(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0));
    const box = pick(boxes);
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.evaluate(() => drawn());
    return Boolean(box);
  };

  const startDrag = async () => {
    const to = await onCard();
    await player.touch('touchStart', await onCard());
    await player.touch('touchMove', to);
    return to;
  };
  const actions = {
    drag: () => startDrag().then(() => player.touch('touchEnd')),
    tap: () => onCard().then(({ x, y }) => page.touchscreen.tap(x, y)),
    doubleClick: () => onCard().then(({ x, y }) => page.mouse.dblclick(x, y)),
    tapAnywhere: () => page.touchscreen.tap(anywhere().x, anywhere().y).then(closePanels),
    key: () => page.keyboard.press(pick(KEYS)),
    cancel: () => startDrag().then(() => player.touch('touchCancel')),
    secondFinger: () =>
      startDrag()
        .then((to) => player.touch('touchStart', to, anywhere()))
        .then(() => player.touch('touchEnd')),
    keyInDrag: () =>
      startDrag()
        .then(() => page.keyboard.press(pick(['u', 'd', 'r'])))
        .then(() => player.touch('touchEnd')),
    resize: () => page.setViewportSize(pick(SIZES)),
    load: () => player.call('load', position(pick(POSITIONS))),
    newGame: () =>
      player.call('newGame', {
        game: pick(GAMES),
        suits: pick([1, 1, 2, 4]),
        seed: below(1000),
      }),
    activity: () => player.call('open', pick(['review', 'lesson', 'puzzles', 'practice'])),
    showMe: async () => {
      if (await pressIfThere('[data-action=computer]')) await pressIfThere('.sheet [data-do=show]');
      await pressIfThere('.sheet [data-do^=show-]');
      await closePanels();
    },
    barButton: () => pressIfThere('.dock button, .toast button, .ending button').then(closePanels),
    reload: async () => {
      // Pausing stops a playback, which would race the reload.
      await player.call('pause');
      const before = await player.state();
      await player.reload();
      if (before.activity === 'game') expect(await player.state()).toEqual(before);
    },
  };
  const weights = {
    drag: 20,
    tap: 25,
    doubleClick: 5,
    tapAnywhere: 8,
    key: 30,
    cancel: 3,
    secondFinger: 3,
    keyInDrag: 3,
    resize: 2,
    load: 1,
    newGame: 2,
    activity: 1,
    showMe: 1,
    barButton: 4,
    reload: 2,
  };
  const bag = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  // So that there are mistakes to practise.
  await leaveBadGame(player);
  await player.open({ suits: 1, seed: SEED });
  const visited = new Set();
  let moves = 0;
  for (let step = 0; step < STEPS; step += 1) {
    const name = pick(bag);
    await test.step(`${step}: ${name}`, async () => {
      await actions[name]();
      await player.expectTrueTable();
      await expect(player.find('[data-mark=dragged]')).toHaveCount(0);
    });
    const { game, activity } = await player.state();
    visited.add(game).add(activity);
    const news = await page.evaluate(() => events.splice(0));
    expect(news.filter((event) => event.name === 'error')).toEqual([]);
    moves += news.filter((event) => event.name === 'move').length;
  }
  expect(moves).toBeGreaterThan(STEPS / 25);
  const all = [...GAMES, 'game', 'review', 'solution', 'lesson', 'practice', 'puzzle'];
  if (STEPS >= LONG_RUN) expect([...visited].sort()).toEqual(all.sort());
});
