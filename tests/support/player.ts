import { expect } from '@playwright/test';
import { tableFaults } from './in-page.ts';
import { parseMove } from './tool.ts';

const COLUMN_KEYS = '1234567890jqk';

/** Plays one element with real pointer, touch and key input. */
export class Player {
  constructor(page, origin, element = page.locator('spider-solitaire').first()) {
    Object.assign(this, { page, origin, element });
  }

  async open(deal = {}) {
    const address = typeof deal === 'string' ? deal : `/?${new URLSearchParams(deal)}`;
    await this.page.goto(address.startsWith('http') ? address : this.origin + address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** For a test of the first moments: the table takes input, but the other views may be yet to come. */
  playable() {
    return this.element.evaluate((game) => customElements.whenDefined('spider-solitaire').then(() => game.ready));
  }

  /** Waits for the last views too. They bring tips and greetings, which would otherwise arrive in the midst of a test. */
  async ready() {
    await this.playable();
    await this.ending.waitFor({ state: 'attached' });
  }

  call(method, argument) {
    return this.element.evaluate((game, [name, value]) => game[name](value), [method, argument]);
  }

  playAll(moves) {
    return this.element.evaluate((game, all) => Promise.all(all.map((move) => game.play(move))), moves);
  }

  /** Without what changes by itself, and so cannot be compared: the time, and the computer's result, which comes when it comes. */
  state() {
    return this.element.evaluate(({ state }) => state && { ...state, time: undefined, computer: undefined });
  }

  computersResult() {
    return this.element.evaluate(({ state }) => state.computer);
  }

  events(name) {
    return this.element.evaluate(async (_, wanted) => {
      if (!isStill()) await drawn();
      return events.filter((event) => event.name === wanted).map(({ detail }) => detail);
    }, name);
  }

  async moves() {
    return (await this.events('move')).map(({ move }) => move);
  }

  find = (selector, options) => this.element.locator(selector, options);
  action = (name) => this.find(`[data-action="${name}"]`);
  button = (name) => this.element.getByRole('button', { name, exact: true });
  card = (column, index) => this.find(`[data-column="${column}"][data-index="${index}"]`);

  get toast() {
    return this.find('.toast');
  }

  get ending() {
    return this.find('.ending');
  }

  get spoken() {
    return this.find('.unseen');
  }

  /** Chooses from the menu, or from wherever else the item is listed. */
  async menu(item) {
    await this.press(this.action(['check', 'show', 'review', 'unseen'].includes(item) ? 'computer' : 'menu'));
    await this.later();
    if (item === 'seed') await this.find('.sheet [data-do=games]').click();
    await this.later();
    const choice = await this.find(`.sheet [data-do="${item}"]`).elementHandle();
    await choice.click();
    // The menu stays until the panel has been downloaded.
    await choice.waitForElementState('hidden');
  }

  /** Presses a named button late enough not to be the second tap of a double tap. */
  async choose(name) {
    await this.later();
    await this.button(name).click();
  }

  /** Asks "Can I win?" for the first time in a game. */
  async check() {
    await this.menu('check');
    await this.choose('Yes, let it look');
  }

  /** Presses with a real pointer at the middle of something, whatever lies there. */
  async press(target, by = 'mouse') {
    await expect(target).toBeVisible();
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await this.later();
    if (by === 'mouse') await this.page.mouse.click(x + width / 2, y + height / 2);
    else await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  async set(...labels) {
    await this.menu('settings');
    await this.unfold();
    for (const label of labels) await this.element.getByLabel(label).click();
    await this.page.keyboard.press('Escape');
  }

  /** Opens all that is folded away in the open panel. */
  async unfold() {
    await expect(this.find('.sheet')).toBeVisible();
    for (const summary of await this.find('.sheet details:not([hidden]) > summary').all()) {
      await this.later();
      if (await summary.evaluate((node) => !node.parentElement.open)) await summary.click();
    }
    await this.later();
  }

  /** Lets time pass for the game, so that the next tap is not half of a double tap. */
  later(millis = 1000) {
    return this.element.evaluate((_, skip) => Object.assign(clock, { skipped: clock.skipped + skip }), millis);
  }

  /** Stops the game's time, so that two taps are a double tap however slow the machine. */
  freezeClock() {
    return this.element.evaluate(() => Object.assign(clock, { frozenAt: performance.now() - clock.skipped }));
  }

  /** A point on the showing strip of the card `depth` from a column's free end, or on its slot, once the card has landed. */
  point(column, depth = 1, share = 0.5) {
    return this.element.evaluate(
      async ({ shadowRoot: root }, [at, count, share]) => {
        if (!isStill()) await drawn();
        const [cards, slot] = [
          root.querySelectorAll(`[data-column="${at}"]`),
          root.querySelector(`[data-slot="${at}"]`),
        ];
        const card = cards[cards.length - count] ?? slot;
        const isOnItsWay = card.hidden || card.getAnimations().length > 0;
        const box = (isOnItsWay ? slot : card).getBoundingClientRect();
        const place = (node) => node.style.translate.split(' ').map(Number.parseFloat);
        const [x, y] = [0, 1].map((axis) => (isOnItsWay ? place(card)[axis] - place(slot)[axis] : 0));
        return { x: box.x + x + box.width / 2, y: box.y + y + (count === 1 ? box.height * share : 2) };
      },
      [column, depth, share],
    );
  }

  async click(column, depth, options) {
    const { x, y } = await this.point(column, depth);
    await this.page.mouse.click(x, y, options);
  }

  async tap(column, depth) {
    const { x, y } = await this.point(column, depth);
    await this.page.touchscreen.tap(x, y);
  }

  async pickUp(column, depth, to) {
    const from = await this.point(column, depth);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
  }

  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  }

  /** Makes a move by `mouse` drag, `finger` drag, select-and-place `taps` or `keys`. */
  async move(move, by) {
    const { from, to, count } = parseMove(move);
    if (move === 'deal') {
      await this.later();
      if (by === 'keys') await this.page.keyboard.press('d');
      else await this.action('deal')[by === 'mouse' ? 'click' : 'tap']();
    } else if (by === 'mouse') {
      await this.pickUp(from, count, await this.point(to));
      await this.page.mouse.up();
    } else if (by === 'finger') {
      // A very long column shows only the upper half of its last card.
      const target = await this.point(to, 1, 0.4);
      await this.touch('touchStart', await this.point(from, count, 0.4));
      await this.touch('touchMove', target);
      await this.touch('touchEnd');
    } else if (by === 'taps') {
      await this.later();
      await this.tap(from, count);
      if (await this.find('[data-opened]').count()) await this.later().then(() => this.tap(from, count));
      await this.tap(to);
    } else {
      await this.page.keyboard.press(COLUMN_KEYS[from - 1]);
      const held = await this.find('[data-mark=selected]').count();
      for (let extra = held - count; extra > 0; extra -= 1) await this.page.keyboard.press('ArrowDown');
      for (let short = count - held; short > 0; short -= 1) await this.page.keyboard.press('ArrowUp');
      await this.page.keyboard.press(COLUMN_KEYS[to - 1]);
    }
  }

  async win(moves, by) {
    for (const move of moves) await this.move(move, by);
    expect(await this.moves()).toEqual(moves);
    await expect(this.ending).toContainText('You won!');

    await this.expectTrueTable();
  }

  async expectTrueTable() {
    expect(await this.element.evaluate(tableFaults)).toEqual([]);
  }

  /** How many cards and other things are moving, or waiting for their turn to. */
  animations() {
    return this.element.evaluate(async ({ shadowRoot: root }) => {
      await drawn();
      const running = root.getAnimations().filter((one) => one.playState === 'running');
      return running.length + root.querySelectorAll('.card[hidden]').length;
    });
  }

  atRest() {
    return expect.poll(() => this.animations()).toBe(0);
  }
}
