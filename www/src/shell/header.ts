/** What is said about the game on the table: its title, its meters, the runs finished and the deals left. */

import type { Progress } from '#game';
import { button, h, setAttribute, setChildren, setText } from '../dom.ts';
import { dateText } from '../language/dates.ts';
import { clockText } from '../language/words.ts';
import { type FirstContext, type Frame, millisOf, type Preferences, type View } from '../view.ts';

const METERS = ['chance', 'score', 'moves', 'time'] as const;
/** The settings that the style sheets act on. */
const STYLED = ['look', 'theme', 'back', 'face', 'fourColour', 'darkCards', 'leftHanded', 'clock', 'score'] as const;
const LONG_NAME = 13;

export class Header implements View {
  #context: FirstContext;
  #title: HTMLButtonElement;
  #dealsLeft = h('span', { class: 'count', 'aria-hidden': 'true' });
  #meters = h('dl', { class: 'meters', part: 'meters' });
  #values = { chance: h('dd'), score: h('dd', '', '500'), moves: h('dd', '', '0'), time: h('dd', '', '0:00') };
  /** What the parts that seldom change were drawn from. */
  #drawn = '';
  #tick = 0;

  constructor(context: FirstContext) {
    const { stage, dispatch, signal } = context;
    this.#context = context;
    this.#title = button({ class: 'title', part: 'title', 'data-action': 'seed' }, () =>
      dispatch({ page: { kind: 'panel', name: 'seed' } }),
    );
    // Unseen stand-ins, so that the fonts are ready when the game is.
    this.#title.append(h('strong', '', 'Spider'), h('small', '', 'Deal', h('span', 'badge', '#')));
    this.#dealsLeft.append('5');
    stage.stock.append(this.#dealsLeft);
    stage.board.prepend(this.#title, this.#meters);
    signal.addEventListener('abort', () => clearTimeout(this.#tick));
  }

  applyPreferences({ theme, settings }: Preferences): void {
    const { words, stage } = this.#context;
    const { dataset } = stage.root;
    const shown = { ...settings, theme: settings.contrast === 'on' ? 'contrast' : (theme ?? settings.theme) };
    for (const name of STYLED) if (dataset[name] !== shown[name]) dataset[name] = shown[name];
    setAttribute(stage.root, 'aria-label', words.say('name'));
    setAttribute(stage.root, 'lang', words.locale ?? 'en');
    setAttribute(stage.root, 'data-rtl', words.translation?.isRightToLeft);
    setChildren(
      this.#meters,
      ...METERS.map((name) => h('div', { 'data-meter': name }, h('dt', '', words.say(name)), this.#values[name])),
    );

    this.#drawn = '';
  }

  draw(frame: Frame, { controls }: Preferences): void {
    const { progress, table } = frame;
    const { words, stage } = this.#context;
    const { game, seed, daily, relaxed, assisted, proven, difficulty, isOver, dealsLeft, runs } = progress;
    const drawn = [game, seed, daily, relaxed, assisted, proven, difficulty, isOver, dealsLeft, runs].join();
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      this.#drawTitle(progress);
      this.#title.disabled = !controls.includes('seed');
      setAttribute(stage.root, 'data-ready', true);
      setText(this.#dealsLeft, words.say('stock.left', { count: dealsLeft }));
      setAttribute(stage.stock, 'aria-label', words.say('stock.name', { count: dealsLeft }));
      setAttribute(stage.stock, 'data-left', dealsLeft);
      setAttribute(
        stage.foundations,
        'aria-label',
        words.say('foundations', { count: runs, all: table.foundations.length }),
      );
    }
    setText(
      this.#values.chance,
      progress.chance === null ? '–' : words.say('chance.percent', { percent: progress.chance }),
    );
    setAttribute(stage.root, 'data-metered', progress.isMetered);
    setAttribute(stage.root, 'data-stockless', progress.kind === 'open' && !progress.canFinish);
    setAttribute(stage.root, 'data-aids', progress.hasReadingAids);
    setText(this.#values.score, String(progress.score));
    setText(this.#values.moves, String(progress.moves));
    setAttribute(stage.stock, 'data-mark', table.stockHinted && 'hinted');
    this.#runClock(frame);
  }

  #drawTitle({ game, seed, daily, relaxed, assisted, proven, difficulty, isOver }: Progress): void {
    const { words } = this.#context;
    const { say } = words;
    const name = words.game(game);
    const numbered = seed === null ? say('seed.none') : say('deal.number', { seed });
    const deal =
      daily === null
        ? numbered
        : say('deal.daily', { date: dateText(words, daily, { day: 'numeric', month: 'short' }) });
    const grade = proven && (difficulty ? (`difficulty.${difficulty}` as const) : 'winnable');
    const standing = isOver ? 'over' : assisted ? 'assisted' : grade;
    const badge = h('span', 'badge', standing && say(standing));
    const facts = h('small', '', h('span', '', deal), ' ', relaxed && h('span', '', say('relaxed')), ' ', badge);
    setChildren(this.#title, h('strong', { 'data-long': name.length > LONG_NAME }, name), facts);
  }

  #runClock(frame: Frame): void {
    clearTimeout(this.#tick);
    const [millis, { progress }] = [millisOf(frame), frame];
    // New text means layout, which a drag should not pay for.
    if (!progress.isDragging) setText(this.#values.time, clockText(millis / 1000));
    if (millis < progress.millis + progress.clockRunsFor && frame.settings.clock === 'on') {
      this.#tick = setTimeout(() => this.#runClock(frame), 1005 - (millis % 1000));
    }
  }
}
