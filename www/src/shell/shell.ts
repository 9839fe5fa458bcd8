/** Everything around the cards: the title, the meters, the stock and the toolbar. */

import type { Frame } from '#game';
import { button, h, icon, setAttribute, setChildren, setText } from '../dom.ts';
import type { Game } from '../game.ts';
import { clockText } from '../words.ts';
import { ICONS } from './icons.ts';
import { Toast } from './toast.ts';

type Tool = 'new' | 'restart' | 'undo' | 'redo' | 'hint' | 'check' | 'finish' | 'menu' | 'fullscreen';
type Meter = 'score' | 'moves' | 'time';

const SUIT_COUNTS = [1, 2, 4];
const LOOK_SETTINGS = ['back', 'contrast', 'fourColour', 'leftHanded', 'speed', 'clock', 'score'];

export class Shell {
  readonly tableau = h('div', 'tableau');
  readonly board = h('div', { class: 'board', part: 'table' });
  readonly root = h('div', { class: 'root', role: 'group', tabindex: -1 }, this.board);
  readonly stock: HTMLButtonElement;
  readonly toast: Toast;

  #game: Game;
  #title: HTMLButtonElement;
  #name = h('strong');
  #seedWord = h('span', 'seed-word');
  #seed = h('span');
  #badge = h('span', 'badge');
  #dealsLeft = h('span', { class: 'count', 'aria-hidden': 'true' });
  #foundations = h('div', { class: 'foundations', role: 'img' });
  #meters = h('dl', { class: 'meters', part: 'meters' });
  #values: Record<Meter, HTMLElement> = { score: h('dd'), moves: h('dd'), time: h('dd') };
  #suits = h('div', { class: 'suits', role: 'group' });
  #tools = new Map<Tool, HTMLButtonElement>();
  #cover = h('div', { class: 'cover', hidden: true });
  #measured = '';
  #tick = 0;

  constructor(game: Game) {
    this.#game = game;
    this.toast = new Toast(game);
    const title = { class: 'title', part: 'title', 'data-action': 'seed' };
    this.#title = button(
      title,
      (): void => game.run('seed'),
      this.#name,
      h('small', '', this.#seedWord, this.#seed, this.#badge),
    );
    this.stock = h('button', { class: 'stock', type: 'button', part: 'stock', 'data-action': 'deal' }, this.#dealsLeft);
    this.stock.addEventListener('click', (event: MouseEvent): void => {
      // The system knows best what a double click is. A click with no count comes from a key or a script.
      const isSecondClick = event.detail === 2 && (event as PointerEvent).pointerType === 'mouse';
      if (!isSecondClick) game.run(event.detail ? 'tap-stock' : 'deal');
    });
    const tools = (...names: Tool[]): HTMLElement[] => names.map((name: Tool): HTMLElement => this.#tool(name));
    this.board.append(
      this.#title,
      this.#meters,
      this.tableau,
      this.#foundations,
      this.stock,
      h('div', { class: 'tools in-play', part: 'toolbar' }, ...tools('undo', 'redo', 'hint', 'check', 'finish')),
      h(
        'div',
        { class: 'tools of-game', part: 'toolbar' },
        ...tools('menu'),
        this.#suits,
        ...tools('restart', 'new', 'fullscreen'),
      ),
      this.toast.element,
    );
    this.root.append(this.toast.spoken, this.#cover);
    game.setup.shadow.replaceChildren(h('div', 'default-size'), this.root);
    game.signal.addEventListener('abort', (): void => clearTimeout(this.#tick));
    this.enable('finish', false);
  }

  /** Writes the text that does not depend on the position, and hides what the owner has left out. */
  relabel(): void {
    const game = this.#game;
    const { say } = game.words;
    setAttribute(this.root, 'aria-label', say('name'));
    setAttribute(this.root, 'lang', game.config.locale ?? 'en');
    for (const [name, tool] of this.#tools) {
      setChildren(tool, icon(ICONS[name]), h('span', '', say(name)));
      tool.title = say(`${name}.tip`);
      tool.hidden = !game.has(name) || (name === 'fullscreen' && !document.fullscreenEnabled);
    }
    const meter = ([name, value]: [string, HTMLElement]): HTMLElement =>
      h('div', { 'data-meter': name }, h('dt', '', say(name as Meter)), value);
    setChildren(this.#meters, ...Object.entries(this.#values).map(meter));
    const choice = (count: number): HTMLElement => {
      const attributes = { 'data-suits': count, part: 'button', title: say('suits.tip', { count }) };
      return button(
        attributes,
        (): void => game.run(`suits-${count}`),
        h('b', '', String(count)),
        ' ',
        h('span', '', say('suits.unit', { count })),
      );
    };
    setChildren(this.#suits, ...SUIT_COUNTS.map(choice));
    setAttribute(this.#suits, 'aria-label', say('suits'));
    this.#suits.hidden = !game.has('suits');
    this.#title.disabled = !game.has('seed');
    if (game.isPaused) this.setPaused(true);
  }

  applySettings(): void {
    const { settings, config } = this.#game;
    const { dataset } = this.root;
    for (const name of LOOK_SETTINGS) dataset[name] = settings[name] ?? '';
    dataset.theme = settings.contrast === 'on' ? 'contrast' : (config.theme ?? settings.theme ?? 'green');
  }

  draw({ state, progress, scene }: Frame): void {
    const { words } = this.#game;
    const { say } = words;
    setAttribute(this.root, 'data-ready', true);
    setText(this.#name, words.game(state.game));
    const seed = state.seed === null ? say('seed.none') : say('seed.number', { seed: state.seed });
    setText(this.#seedWord, state.seed === null ? '' : `${say('seed.label')} `);
    setText(this.#seed, state.relaxed ? `${seed} · ${say('relaxed')}` : seed);
    const badge = progress.assisted ? 'assisted' : progress.proven ? 'winnable' : undefined;
    setAttribute(this.#badge, 'data-badge', badge);
    setText(this.#badge, badge ? say(badge) : '');
    setText(this.#values.score, String(state.score));
    setText(this.#values.moves, String(state.moves));
    const dealsLeft = say('stock.left', { count: progress.dealsLeft });
    setText(this.#dealsLeft, dealsLeft);
    setAttribute(this.stock, 'aria-label', `${say('stock')}, ${dealsLeft}`);
    setAttribute(this.stock, 'data-left', progress.dealsLeft);
    setAttribute(this.stock, 'data-mark', scene.stockHinted && 'hinted');
    setAttribute(
      this.#foundations,
      'aria-label',
      say('foundations', { count: state.completed.length, all: scene.foundations.length }),
    );
    for (const choice of this.#suits.children) {
      setAttribute(choice, 'aria-pressed', String(choice.getAttribute('data-suits') === String(state.suits)));
    }
    this.enable('undo', state.canUndo);
    this.enable('redo', state.canRedo);
    this.enable('hint', state.status === 'playing' && !progress.reviewing);
    this.enable('check', state.status !== 'won' && !progress.reviewing);
    this.#runClock(progress.millis - performance.now(), progress.clockRuns);
  }

  enable(name: Tool, isEnabled: boolean): void {
    const tool = this.#tools.get(name);
    if (!tool || tool.disabled !== isEnabled) return;
    if (!isEnabled) this.rescueFocus(tool);
    tool.disabled = !isEnabled;
  }

  /** Keeps the keyboard in the game when what has the focus is about to go. */
  rescueFocus(leaving: Element): void {
    if (leaving.contains(this.#game.setup.shadow.activeElement)) this.#game.cards.takeFocus();
  }

  /** The areas for cards. Offsets, unlike client rectangles, ignore a scaled ancestor. */
  measure(): Float32Array {
    const boxes = this.#boxes();
    this.#measured = boxes.join();
    return new Float32Array(boxes);
  }

  hasResized(): boolean {
    return this.#boxes().join() !== this.#measured;
  }

  setPaused(isPaused: boolean): void {
    this.#showCover(isPaused && h('p', '', this.#game.words.say('paused')));
  }

  showFailure(retry: (() => void) | undefined): void {
    const { say } = this.#game.words;
    if (!retry) this.setPaused(this.#game.isPaused);
    else
      this.#showCover(
        h('div', { role: 'alert' }, h('p', '', say('error.load')), button('pill main', retry, say('retry'))),
      );
  }

  #showCover(content: HTMLElement | false): void {
    setChildren(this.#cover, content);
    this.#cover.hidden = !content;
    this.board.inert = Boolean(content) || this.#game.isCovered;
  }

  #boxes(): number[] {
    const box = (area: HTMLElement): number[] => [area.offsetLeft, area.offsetTop, area.offsetWidth, area.offsetHeight];
    return [this.tableau, this.stock, this.#foundations].flatMap(box);
  }

  #tool(name: Tool): HTMLElement {
    const tool = button({ class: 'tool', part: 'button', 'data-action': name }, (): void => this.#game.run(name));
    this.#tools.set(name, tool);
    return tool;
  }

  #runClock(offset: number, isRunning: boolean): void {
    clearTimeout(this.#tick);
    const millis = offset + performance.now();
    // New text means layout, which a drag should not pay for.
    if (!this.#game.cards.isDragging) setText(this.#values.time, clockText(millis / 1000));
    if (isRunning && this.#game.settings.clock === 'on') {
      this.#tick = setTimeout((): void => this.#runClock(offset, true), 1005 - (millis % 1000));
    }
  }
}
