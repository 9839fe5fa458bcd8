import { GRAINS, makeGrain, SAMPLE_RATE } from '../www/src/sound/grains.ts';
import { expect, FIRST_DEAL, PHONE, test } from './support/fixtures.ts';
import { endgame } from './support/tool.ts';

const TWO_RUNS = endgame('3KQJT98', 'KQJ', 'T98', '765', '42A', '765432A');
const LAST_RUN = endgame('KQJT98', '765432A');

/** Once the later views have come, and no deal is under way. */
async function setOut(player, start) {
  await player.open(FIRST_DEAL);
  await player.call('load', start);
  await player.atRest();
}

/** Notes something of the table at every frame from now on. */
function film(player, look) {
  return player.element.evaluate((game, source) => {
    const see = new Function(`return ${source}`)();
    window.film = [];
    const shoot = () => {
      film.push(see(game.shadowRoot));
      requestAnimationFrame(shoot);
    };
    shoot();
  }, String(look));
}

/** The film, without the frames in which nothing changed. */
const scenes = (page) => page.evaluate(() => film.filter((frame, at) => frame !== film[at - 1]));

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference', ...PHONE });

  test('a finished run is gathered ace to king with its faces on, and lands on a pile that shows its king', async ({
    player,
  }) => {
    await setOut(player, TWO_RUNS);
    await player.call('play', '6-1');
    const stages = await player.element.evaluate(({ shadowRoot: root }) => {
      const [cards, animations] = [[...root.querySelectorAll('[data-done][data-flying]')], root.getAnimations()];
      const stageAt = (millis) => {
        for (const animation of animations) animation.currentTime = millis;
        const top = cards.reduce((one, other) =>
          getComputedStyle(other).zIndex > getComputedStyle(one).zIndex ? other : one,
        );
        const isFaced = (card) =>
          card.querySelector('.rank').checkVisibility({ visibilityProperty: true, opacityProperty: true });
        const heights = cards.map((card) => card.getBoundingClientRect().top);
        return {
          top: top.firstChild.dataset.rank,
          faces: cards.filter(isFaced).length,
          spread: Math.max(...heights) - Math.min(...heights),
        };
      };
      return [250, 480, 700].map(stageAt);
    });
    expect(stages).toMatchObject([
      { top: 'A', faces: 13 },
      { top: '7', faces: 13 },
      { top: 'K', faces: 13, spread: 0 },
    ]);
    expect(stages[0].spread).toBeGreaterThan(stages[1].spread);
    await expect(player.find('.bonus')).toHaveText('+100');
    await player.atRest();
    const king = player.find('[data-done]:not([data-buried], [data-covered])');
    await expect(king.locator('.face')).toHaveAttribute('data-rank', 'K');
    expect((await king.boundingBox()).width).toBeGreaterThan(30);
    await player.expectTrueTable();
  });

  test('cards can be played, and Undo pressed, while a run is leaving', async ({ player }) => {
    await setOut(player, TWO_RUNS);
    await player.tap(6, 7);
    await player.move('3-2:3', 'finger');
    expect(await player.moves()).toEqual(['6-1:7', '3-2:3']);
    for (const _ of [1, 2]) await player.call('undo');
    await player.atRest();
    await player.expectTrueTable();
  });

  test('the card of a game that a deal ends comes once the row has landed', async ({ player, page }) => {
    await player.open({ suits: 4, seed: 2 });
    await player.playAll(['deal', 'deal', 'deal', 'deal']);
    await player.atRest();
    await film(
      player,
      (root) =>
        (root.querySelector('.ending').hidden ? 'table' : 'card') +
        (root.querySelector('.card[hidden]') ? ', dealing' : ''),
    );
    await player.move('deal', 'finger');
    await expect(player.ending).toContainText('This game is over');
    await player.atRest();
    expect((await scenes(page)).filter((scene) => scene.startsWith('card'))).toEqual(['card']);
    await player.expectTrueTable();
    const lowest = await player
      .find('[data-column]')
      .evaluateAll((cards) => Math.max(...cards.map((card) => card.getBoundingClientRect().bottom)));
    expect(lowest).toBeLessThanOrEqual((await player.ending.boundingBox()).y);
  });

  test('every card of a new game is seen to come from the stock', async ({ player, page }) => {
    await setOut(player, TWO_RUNS);
    await player.element.evaluate(({ shadowRoot }) => {
      window.flown = new Set();
      const note = (changes) => changes.map(({ target }) => flown.add(target));
      new MutationObserver(note).observe(shadowRoot, { subtree: true, attributeFilter: ['data-flying'] });
    });
    await player.menu('new');
    await player.atRest();
    expect(await page.evaluate(() => flown.size)).toBe(54);
    await player.expectTrueTable();
  });

  for (const [dance, before] of [
    ['fireworks', []],
    ['cascade', ['2-3']],
    ['pinwheel', ['2-3', '3-2']],
  ]) {
    test(`the last run leaves, then the ${dance} plays, and then the win card comes`, async ({ player, page }) => {
      await setOut(player, LAST_RUN);
      await player.playAll(before);
      await player.atRest();
      await film(player, (root) => {
        if (root.querySelector('.ending').checkVisibility({ visibilityProperty: true })) return 'card';
        const tray = root.querySelector('.foundations').getBoundingClientRect();
        const isAway = (card) => card.getBoundingClientRect().bottom < tray.top && !card.hasAttribute('data-flying');
        if ([...root.querySelectorAll('[data-done]')].filter(isAway).length > 13) return 'dance';
        return root.querySelector('[data-done][data-flying]') ? 'run' : '';
      });
      await player.tap(before.length === 1 ? 3 : 2, 7);
      await expect(player.ending).toBeVisible();
      await expect.poll(async () => (await scenes(page)).filter(Boolean)).toEqual(['run', 'dance', 'card']);
      await expect(player.find('.ornaments')).toHaveAttribute('data-dance', dance);
      await expect(player.ending).toBeFocused();
    });
  }

  test('any press skips to the win card, but not the second tap of the one that won', async ({ player, page }) => {
    for (const skip of [() => page.touchscreen.tap(195, 620), () => page.keyboard.press('Space')]) {
      await setOut(player, LAST_RUN);
      await player.set('Slow');
      await player.freezeClock();
      const { x, y } = await player.point(2, 7);
      for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
      await expect(player.find('.board')).toHaveAttribute('data-celebrating');
      await player.later();
      await skip();
      expect(await player.find('.board').getAttribute('data-celebrating')).toBeNull();
      await expect(player.ending).toBeVisible();
      expect((await player.state()).status).toBe('won');
    }
  });
});

test('with reduced motion nothing flies, and the points and the win are still told', async ({ player, page }) => {
  await setOut(player, LAST_RUN);
  await film(
    player,
    (root) => `${root.querySelectorAll('[data-flying]').length} ${root.querySelector('.bonus')?.textContent}`,
  );
  await player.click(2, 7);
  expect(await player.ending.isVisible()).toBe(true);
  await expect(player.spoken).toContainText('Finished a run of spades. +100 You won!');
  await expect.poll(() => scenes(page)).toEqual(['0 undefined', '0 +100', '0 undefined']);
});

test('with the score and the clock off, neither a run nor the win card shows them', async ({ player }) => {
  await setOut(player, LAST_RUN);
  await player.set('Show the clock', 'Show the score');
  await player.call('play', '2-1');
  expect(await player.find('.bonus').count()).toBe(0);
  await expect(player.ending.locator('dt')).toHaveText(['Moves']);
});

test('the speaker button turns sound on, each moment has its own, and no two moves sound alike', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      played.push({ seconds: Number(this.buffer.duration.toFixed(3)), rate: this.playbackRate.value });
      start.call(this, when);
    };
  });
  const names = Object.fromEntries(GRAINS.map((name) => [makeGrain(name).length / SAMPLE_RATE, name]));
  const rates = [];
  const heard = async (action) => {
    await action();
    const played = await page.evaluate(() => drawn().then(() => window.played.splice(0)));
    rates.push(...played.map(({ rate }) => rate));
    return [...new Set(played.map(({ seconds }) => names[seconds]))];
  };
  await player.open(FIRST_DEAL);
  expect(await heard(() => player.click(3))).toEqual([]);
  expect(await heard(() => player.press(player.button('Sound')))).toEqual(['snap']);
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  expect(await heard(() => player.call('play', '4-7'))).toEqual(['slide', 'snap', 'flip']);
  expect(await heard(() => player.call('play', 'deal'))).toEqual(['tick']);
  expect(await heard(() => player.call('load', TWO_RUNS))).toEqual(['tick']);
  expect(await heard(() => player.call('play', '6-1'))).toEqual(['slide', 'snap', 'tick', 'bell']);
  expect(new Set(rates).size).toBe(rates.length);
  await player.press(player.button('Sound'));
  expect(await heard(() => player.call('undo'))).toEqual([]);
  for (const [name, value] of [
    ['controls', '-sound'],
    ['muted', ''],
  ]) {
    await player.reload();
    await player.element.evaluate((game, attribute) => game.setAttribute(...attribute), [name, value]);
    await expect(player.action('sound')).toHaveAttribute('hidden');
  }
});

for (const name of GRAINS) {
  test(`the ${name} is heard, cannot clip, and begins and ends without a click`, () => {
    let state = 7;
    const random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
    const samples = [...makeGrain(name, random)];
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const decibels = 10 * Math.log10(mean(samples.map((sample) => sample ** 2)));
    expect(decibels).toBeGreaterThan(-34);
    expect(decibels).toBeLessThan(-18);
    expect(Math.max(...samples.map(Math.abs))).toBeLessThan(0.51);
    expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1)), Math.abs(mean(samples)))).toBeLessThan(0.005);
    // A tone matches itself one cycle later, and noise does not.
    const likeness = (lag) =>
      mean(samples.slice(lag).map((sample, at) => sample * samples[at])) / 10 ** (decibels / 10);
    const isTone = Math.max(...Array.from({ length: 200 }, (_, lag) => likeness(lag + 40))) > 0.9;
    expect(isTone).toBe(name === 'bell');
  });
}
