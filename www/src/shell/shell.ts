/** Everything around the cards: the title, the meters, the stock and the toolbar. */

import { SUIT_COUNTS } from '#catalogue';
import { button, h, icon, setAttribute, setChildren, setText } from '../dom.ts';
import { clockText } from '../language/words.ts';
import type { Action, Context, Frame, Look, View } from '../view.ts';
import { ICONS } from './icons.ts';

type Tool = 'new' | 'restart' | 'undo' | 'redo' | 'hint' | 'check' | 'finish' | 'menu' | 'fullscreen';

const METERS = ['score', 'moves', 'time'] as const;

export class Shell implements View {
  #context: Context;
  #title: HTMLButtonElement;
  #name = h('strong');
  #seedWord = h('span', 'seed-word');
  #seed = h('span');
  #badge = h('span', 'badge');
  #dealsLeft = h('span', { class: 'count', 'aria-hidden': 'true' });
  #meters = h('dl', { class: 'meters', part: 'meters' });
  #values = { score: h('dd'), moves: h('dd'), time: h('dd') };
  #suits = h('div', { class: 'suits', role: 'group' });
  #tools = new Map<Tool, HTMLButtonElement>();
  #tick = 0;

  constructor(context: Context) {
    const { stage, dispatch, signal } = context;
    this.#context = context;
    this.#title = button(
      { class: 'title', part: 'title', 'data-action': 'seed' },
      () => dispatch({ page: { kind: 'panel', name: 'seed' } }),
      this.#name,
      h('small', '', this.#seedWord, this.#seed, this.#badge),
    );
    stage.stock.append(this.#dealsLeft);
    stage.stock.addEventListener('click', (event) => {
      // The system knows best what a double click is. A click with no count comes from a key or a script.
      const isSecondClick = event.detail === 2 && event.pointerType === 'mouse';
      if (!isSecondClick) dispatch(event.detail ? 'tap-stock' : 'deal');
    });
    const tools = (...names: Tool[]): HTMLElement[] => names.map((name) => this.#tool(name));
    stage.board.prepend(this.#title, this.#meters);
    stage.stock.after(
      h('div', { class: 'tools in-play', part: 'toolbar' }, ...tools('undo', 'redo', 'hint', 'check', 'finish')),
      h(
        'div',
        { class: 'tools of-game', part: 'toolbar' },
        ...tools('menu'),
        this.#suits,
        ...tools('restart', 'new', 'fullscreen'),
      ),
    );
    signal.addEventListener('abort', () => clearTimeout(this.#tick));
    for (const name of ['undo', 'redo', 'finish'] as const) this.#enable(name, false);
  }

  dress({ controls, theme, settings }: Look): void {
    const { words, stage, dispatch } = this.#context;
    const { say } = words;
    const { dataset } = stage.root;
    const shown = { ...settings, theme: settings.contrast === 'on' ? 'contrast' : (theme ?? settings.theme) };
    for (const name of ['theme', 'back', 'fourColour', 'leftHanded', 'clock', 'score'] as const) {
      if (dataset[name] !== shown[name]) dataset[name] = shown[name];
    }
    setAttribute(stage.root, 'aria-label', say('name'));
    setAttribute(stage.root, 'lang', words.locale ?? 'en');
    for (const [name, tool] of this.#tools) {
      setText(tool.lastChild ?? tool, say(name));
      tool.title = say(`${name}.tip`);
      tool.hidden = !controls.includes(name) || (name === 'fullscreen' && !document.fullscreenEnabled);
    }
    setChildren(
      this.#meters,
      ...METERS.map((name) => h('div', { 'data-meter': name }, h('dt', '', say(name)), this.#values[name])),
    );
    const choice = (count: number): HTMLElement =>
      button(
        { 'data-suits': count, part: 'button', title: say('suits.tip', { count }) },
        () => dispatch({ kind: 'newGame', deal: { suits: String(count) } }),
        h('b', '', String(count)),
        ' ',
        h('span', '', say('suits.unit', { count })),
      );
    setChildren(this.#suits, ...SUIT_COUNTS.map(choice));
    setAttribute(this.#suits, 'aria-label', say('suits'));
    this.#suits.hidden = !controls.includes('suits');
    this.#title.disabled = !controls.includes('seed');
  }

  draw(frame: Frame): void {
    const { progress, table, cards } = frame;
    const { words, stage } = this.#context;
    const { say } = words;
    setAttribute(stage.root, 'data-ready', true);
    setText(this.#name, words.game(progress.game));
    const seed = progress.seed === null ? say('seed.none') : say('seed.number', { seed: progress.seed });
    setText(this.#seedWord, progress.seed === null ? '' : `${say('seed.label')} `);
    setText(this.#seed, progress.relaxed ? `${seed} · ${say('relaxed')}` : seed);
    const badge = progress.assisted ? 'assisted' : progress.proven ? 'winnable' : undefined;
    setAttribute(this.#badge, 'data-badge', badge);
    setText(this.#badge, badge ? say(badge) : '');
    setText(this.#values.score, String(progress.score));
    setText(this.#values.moves, String(progress.moves));
    setText(this.#dealsLeft, say('stock.left', { count: progress.dealsLeft }));
    setAttribute(stage.stock, 'aria-label', say('stock.name', { count: progress.dealsLeft }));
    setAttribute(stage.stock, 'data-left', progress.dealsLeft);
    setAttribute(stage.stock, 'data-mark', table.stockHinted && 'hinted');
    const count = cards.filter((card) => card.face && !card.column).length / 13;
    setAttribute(stage.foundations, 'aria-label', say('foundations', { count, all: table.foundations.length }));
    for (const choice of this.#suits.children) {
      setAttribute(choice, 'aria-pressed', String(choice.getAttribute('data-suits') === String(progress.suits)));
    }
    this.#enable('undo', progress.canUndo);
    this.#enable('redo', progress.cursor < progress.length);
    this.#enable('hint', progress.canHint);
    this.#enable('check', progress.canCheck);
    this.#enable('finish', progress.canFinish);
    this.#runClock(progress.millis - performance.now(), frame);
  }

  #enable(name: Tool, isEnabled: boolean): void {
    const tool = this.#tools.get(name);
    if (tool?.disabled === isEnabled) tool.disabled = !isEnabled;
  }

  #tool(name: Tool): HTMLElement {
    const { dispatch } = this.#context;
    const action: Action =
      name === 'menu' ? { page: { kind: 'panel', name } } : name === 'fullscreen' ? { page: { kind: name } } : name;
    const tool = button(
      { class: 'tool', part: 'button', 'data-action': name },
      () => dispatch(action),
      icon(ICONS[name]),
      h('span'),
    );
    this.#tools.set(name, tool);
    return tool;
  }

  #runClock(offset: number, frame: Frame): void {
    clearTimeout(this.#tick);
    const millis = offset + performance.now();
    // New text means layout, which a drag should not pay for.
    if (!frame.progress.isDragging) setText(this.#values.time, clockText(millis / 1000));
    if (frame.progress.clockRuns && frame.settings.clock === 'on') {
      this.#tick = setTimeout(() => this.#runClock(offset, frame), 1005 - (millis % 1000));
    }
  }
}
