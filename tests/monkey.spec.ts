import { expect, test } from './support/fixtures.ts';
import { position } from './support/tool.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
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
        game: pick(['spider', 'scarab', 'spiderette', 'scorpion', 'wasp', 'simple-simon', 'mrs-mop']),
        suits: pick([1, 1, 2]),
        seed: below(1000),
      }),
    reload: async () => {
      // Pausing stops a playback, which would race the reload.
      await player.call('pause');
      const [before, isReviewing] = [await player.state(), await player.find('[data-dock=review]').count()];
      await player.reload();
      if (!isReviewing) expect(await player.state()).toEqual(before);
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
    newGame: 1,
    reload: 2,
  };
  const bag = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  await player.open({ suits: 1, seed: SEED });
  let moves = 0;
  for (let step = 0; step < STEPS; step += 1) {
    const name = pick(bag);
    await test.step(`${step}: ${name}`, async () => {
      await actions[name]();
      await player.expectTrueTable();
      await expect(player.find('[data-mark=dragged]')).toHaveCount(0);
    });
    const news = await page.evaluate(() => events.splice(0));
    expect(news.filter((event) => event.name === 'error')).toEqual([]);
    moves += news.filter((event) => event.name === 'move').length;
  }
  expect(moves).toBeGreaterThan(STEPS / 25);
});
