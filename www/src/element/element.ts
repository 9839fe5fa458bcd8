/** `<spider-solitaire>`: its life on the page, and its public methods. */

import type {
  GameState,
  HintResult,
  ImportResult,
  NewGameOptions,
  PanelName,
  Position,
  SpiderSolitaireElement,
  Statistics,
  StatsOptions,
  Verdict,
} from '../api.d.ts';
import { carryOver, type Place, placeFor } from '../engine/storage.ts';
import { Words } from '../language/words.ts';
import { type Action, type Frame, happened } from '../view.ts';
import { withAddress } from './address.ts';
import { ATTRIBUTES, type Attributes, DEAL_OPTIONS, readAttributes, readDeal } from './config.ts';
import type { Emit } from './events.ts';
import { type Later, Loop } from './loop.ts';
import { stateOf } from './state.ts';
import { claimKey, releaseKey } from './storage-keys.ts';

const OPTION_TYPES: Partial<Record<string, string[]>> = { relaxed: ['boolean'], daily: ['boolean', 'string'] };
const PANELS: PanelName[] = ['menu', 'games', 'daily', 'stats', 'settings', 'help', 'data', 'seed', 'review'];

function expectType(value: unknown, types: string[], name: string): void {
  if (!types.includes(typeof value) || value === null) throw new TypeError(`${name} must be a ${types.join(' or a ')}`);
}

function expectOptions(options: unknown): void {
  if (typeof options !== 'object' || !options) throw new TypeError('the options must be an object');
}

/**
 * A game of Spider Solitaire.
 *
 * @tag spider-solitaire
 * @attr game - Which game to start with.
 * @attr suits - 1, 2 or 4.
 * @attr seed - A numbered deal.
 * @attr relaxed - Allow dealing while a column is empty.
 * @attr daily - Today's daily deal, or that of a date.
 * @attr difficulty - any, easy, medium or hard, for fresh deals.
 * @attr lock - Keep to this game, these suits and this way of dealing.
 * @attr defaults - Settings for a player who has chosen none.
 * @attr muted - No sound.
 * @attr cards - The address of card faces, with {card} for a card's name.
 * @attr theme - The table.
 * @attr controls - Controls to show, or to hide with a leading minus.
 * @attr games - Games in the picker.
 * @attr storage-key - Names the saves; none saves nothing.
 * @attr share-url - Where share links point.
 * @attr read-url - Take a deal or review from the page address.
 * @attr lang - The language of the text.
 * @fires {CustomEvent} spider-ready - The table takes input.
 * @fires {CustomEvent} spider-before-start - The player asks for another game.
 * @fires {CustomEvent} spider-start - A game was dealt or resumed.
 * @fires {CustomEvent} spider-move - A move was played.
 * @fires {CustomEvent} spider-undo - Moves were taken back.
 * @fires {CustomEvent} spider-run - A run was finished.
 * @fires {CustomEvent} spider-win - The game was won.
 * @fires {CustomEvent} spider-stuck - The game is over.
 * @fires {CustomEvent} spider-end - A game was won, lost or left.
 * @fires {CustomEvent} spider-action - A hint, a check, a panel, a setting or a share.
 * @fires {CustomEvent} spider-save - The player's data has changed.
 * @fires {CustomEvent} spider-error - Something went wrong.
 * @slot win - On the win card.
 * @slot pause - Over a paused table.
 * @slot logo - On the felt.
 * @slot menu - At the end of the menu.
 * @cssprop --spider-table
 * @cssprop --spider-text
 * @cssprop --spider-accent
 * @cssprop --spider-card
 * @cssprop --spider-red
 * @cssprop --spider-black
 * @cssprop --spider-card-back
 * @cssprop --spider-font
 * @csspart table
 * @csspart title
 * @csspart meters
 * @csspart toolbar
 * @csspart button
 * @csspart stock
 * @csspart slot
 * @csspart card
 * @csspart face
 * @csspart message
 * @csspart ending
 * @csspart dialog
 */
export class SpiderSolitaire extends HTMLElement implements SpiderSolitaireElement {
  static observedAttributes = ATTRIBUTES;

  #root = this.attachShadow({ mode: 'open' });
  #words = new Words();
  #loop: Loop | undefined;
  #markReady: (() => void) | undefined;
  #ready = this.#expectReady();
  #lastFrame: Frame | undefined;
  #paused = false;
  /** The last of the calls that are waiting for a download. */
  #queue: Promise<unknown> | undefined;
  #changed = new Set<string>();
  #ownKey: string | undefined;
  #storageKey = '';
  /** The storage key of the game that was running when the element was last removed. */
  #stoppedKey: string | undefined;
  /** For each storage key. What storage would not keep stays here, so that a removed element can resume. */
  #places = new Map<string, Place>();

  constructor() {
    super();
    // A page may set `text` before this script has loaded.
    if (Object.hasOwn(this, 'text')) {
      const { text } = this;
      Reflect.deleteProperty(this, 'text');
      this.text = text;
    }
  }

  /** Kept once the first deal takes input. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** What a player can see. */
  get state(): GameState | null {
    const frame = this.#loop?.trueFrame ?? this.#lastFrame;
    return frame ? stateOf(frame) : null;
  }

  /** Whether `pause()` is in force. */
  get paused(): boolean {
    return this.#paused;
  }

  /** Replacement text by key. */
  get text(): Record<string, string> {
    return { ...this.#words.custom };
  }

  set text(given: Record<string, string> | null | undefined) {
    const table = given ?? {};
    expectType(table, ['object'], 'text');
    for (const [key, value] of Object.entries(table)) expectType(value, ['string'], `text "${key}"`);
    this.#words.custom = { ...table };
    this.#loop?.configure(readAttributes(this));
  }

  connectedCallback(): void {
    if (this.#loop) this.#loop.lookAround();
    else this.#start();
  }

  disconnectedCallback(): void {
    this.#loop?.lookAround();
    // Being moved within the page is no reason to stop.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** Styles and observers belong to one document, so the game starts again in the new one. */
  adoptedCallback(): void {
    this.#stop();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // Attributes set together start one game, not one each.
    if (this.#changed.size === 0) queueMicrotask(() => this.#applyChanges());
    this.#changed.add(name);
  }

  /** @ignore */
  override focus(options?: FocusOptions): void {
    this.#loop?.context.stage.root.focus(options);
  }

  /** Starts a game. */
  async newGame(options: NewGameOptions = {}): Promise<void> {
    expectOptions(options);
    const text = (name: keyof NewGameOptions): string | null => {
      const value = options[name];
      if (value === undefined || value === null) return null;
      expectType(value, OPTION_TYPES[name] ?? ['string', 'number'], name);
      // Unlike a form's blank field, this is a mistake.
      return String(value).trim() || '?';
    };
    const deal = readDeal(text);
    await this.#call({ kind: 'newGame', deal });
  }

  /** Goes back to the start of this deal. */
  async restart(): Promise<void> {
    await this.#call('restart');
  }

  /** Starts from a position. */
  async load(position: Position | string): Promise<void> {
    // A plain copy, so that a getter in the page's object cannot throw from inside wasm.
    const copy: unknown = JSON.parse(typeof position === 'string' ? position : (JSON.stringify(position) ?? 'null'));
    await this.#call(({ context }) => ({ kind: 'load', code: context.records.positionCode(copy) }));
  }

  /** Plays a move. */
  async play(move: string): Promise<void> {
    expectType(move, ['string'], 'a move');
    await this.#call({ kind: 'play', text: move });
  }

  /** Takes back a move. */
  undo(): Promise<boolean> {
    return this.#step('undo-move');
  }

  /** Plays it again. */
  redo(): Promise<boolean> {
    return this.#step('redo');
  }

  /** Shows the best move. */
  async hint(): Promise<HintResult> {
    const loop = await this.#running();
    const { nextHint, context } = await loop.later();
    return (await Promise.all([nextHint(context, (view, until) => loop.add(view, until)), this.#call('best-hint')]))[0];
  }

  /** Finishes a game that is clearly won. */
  async finish(): Promise<boolean> {
    const { progress } = await this.#call('sync');
    await this.#call('finish');
    return progress.canFinish;
  }

  /** Asks the solver, which sees every card, whether the game can be won. */
  async check(): Promise<Verdict> {
    const loop = await this.#running();
    const { nextVerdict, context } = await loop.later();
    if ((await this.#call('leave')).progress.status === 'won') return 'winnable';
    loop.dispatch('check-now');
    return nextVerdict(context, (view, until) => loop.add(view, until));
  }

  /** Opens a panel, or the review. */
  async open(name: PanelName): Promise<void> {
    if (!PANELS.includes(name)) throw new Error(`the name must be one of ${PANELS.join(', ')}`);
    await this.#call(() => 'sync');
    this.#loop?.dispatch({ page: { kind: 'closePanel' } });
    this.#loop?.dispatch(name === 'review' ? name : { page: { kind: 'panel', name } });
  }

  /** Covers the table and stops the clock. */
  pause(): void {
    this.#setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#setPaused(false);
  }

  /** Gives the player's figures for a game and a suit count. */
  async getStats(options: StatsOptions = {}): Promise<Statistics> {
    expectOptions(options);
    const { progress } = await this.#call('sync');
    const { statsFor, context } = await (await this.#running()).later();
    return statsFor(context, options, progress);
  }

  /** Gives all of the player's data. */
  async exportData(): Promise<string> {
    await this.#call('sync');
    return (await (await this.#running()).later()).context.records.exportData();
  }

  /** Merges exported data in. */
  async importData(data: string): Promise<ImportResult> {
    expectType(data, ['string'], 'the data');
    const { importData, context } = await (await this.#running()).later();
    return importData(context, data, true);
  }

  /** Runs at once if all that it needs is there, so that `state` is current on return. Otherwise calls wait in turn. */
  async #call(action: Action | ((later: Later) => Action)): Promise<Frame> {
    this.#applyChanges();
    const needsLater = typeof action === 'function';
    if (this.#queue || !this.#loop?.isRunning || (needsLater && !this.#loop.loaded)) {
      const wait = (): Promise<unknown> => this.#running().then((loop) => (needsLater ? loop.later() : undefined));
      const turn = this.#queue?.then(wait, wait) ?? wait();
      this.#queue = turn;
      try {
        await turn;
      } finally {
        if (this.#queue === turn) this.#queue = undefined;
      }
    }
    const loop = this.#loop;
    const frame = needsLater ? loop?.loaded && loop.dispatch(action(loop.loaded)) : loop?.dispatch(action);
    if (!frame) throw new Error(this.#words.say('error.crash'));
    if (frame.refusal) throw new Error(frame.refusal.message);
    return frame;
  }

  async #step(command: 'undo-move' | 'redo'): Promise<boolean> {
    const before = this.#loop?.frame?.progress;
    const frame = await this.#call(command);
    // A review moves without notices.
    return (
      happened(frame, 'undone', 'played') ||
      (frame.mode.kind === 'reviewing' && frame.progress.cursor !== before?.cursor)
    );
  }

  async #running(): Promise<Loop> {
    await this.#ready;
    if (!this.#loop) throw new Error('the element is not on a page');
    return this.#loop;
  }

  #expectReady(): Promise<void> {
    return new Promise((resolve) => {
      this.#markReady = resolve;
    });
  }

  #setPaused(isOn: boolean): void {
    this.#paused = isOn;
    this.#loop?.dispatch({ page: { kind: 'cover', by: 'owner', isOn } });
  }

  #emit: Emit = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  #hasDealChanged(): boolean {
    return [...DEAL_OPTIONS, 'lock'].some((name) => this.#changed.has(name));
  }

  #reportErrors({ errors }: Attributes, changed?: Set<string>): void {
    for (const [name, message] of errors) {
      if (!changed || changed.has(name))
        this.#emit('spider-error', { kind: 'attribute', message: `${name}: ${message}` });
    }
  }

  #start(): void {
    const named = this.getAttribute('storage-key')?.trim();
    if (!named) this.#ownKey = claimKey({ element: this, stop: () => this.#stop() }, this.#ownKey);
    const unsaved = this.#stoppedKey === 'none' ? this.#places.get('none') : undefined;
    this.#storageKey = named || this.#ownKey || '';
    const place = this.#places.get(this.#storageKey) ?? placeFor(this.#storageKey);
    // It resumes whatever was last on the table, even where the deal names a seed.
    const isReturn = this.#stoppedKey === this.#storageKey && !this.#hasDealChanged();
    const left = unsaved !== place && this.#lastFrame?.progress;
    const carried =
      unsaved && left && carryOver(unsaved, place, left) && !this.#hasDealChanged() ? left.key : undefined;
    this.#places.set(this.#storageKey, place);
    this.#changed.clear();

    const attributes = readAttributes(this);
    const asked = attributes.readsUrl ? withAddress(attributes.deal) : attributes.deal;
    const deal = isReturn ? { ...asked, seed: undefined, daily: undefined } : asked;
    this.#loop = new Loop({ shadow: this.#root, words: this.#words, place, emit: this.#emit }, attributes);
    if (this.#paused) this.#setPaused(true);
    const onReady = (): void => {
      this.#reportErrors(attributes);
      this.#markReady?.();
      this.#markReady = undefined;
      this.#applyChanges();
    };
    void this.#loop.start(deal, onReady, carried);
  }

  #stop(): void {
    if (!this.#loop) return;
    if (this.#loop.isRunning) this.#stoppedKey = this.#storageKey;
    this.#loop.stop();
    this.#lastFrame = this.#loop.trueFrame ?? this.#lastFrame;
    this.#loop = undefined;
    releaseKey(this);
    if (!this.#markReady) this.#ready = this.#expectReady();
  }

  #applyChanges(): void {
    const [loop, changed] = [this.#loop, this.#changed];
    if (!loop?.isRunning || changed.size === 0) return;
    if (changed.has('storage-key')) {
      this.#stop();
      this.#start();
      return;
    }
    const [attributes, hasDealChanged] = [readAttributes(this), this.#hasDealChanged()];
    const { deal, games } = attributes;
    this.#changed = new Set();
    loop.configure(attributes);
    this.#reportErrors(attributes, changed);
    if (hasDealChanged) loop.dispatch({ kind: 'open', deal, games });
    else if (changed.has('defaults')) loop.dispatch({ kind: 'asked', deal });
    if (!hasDealChanged && changed.has('games')) loop.dispatch({ kind: 'keepTo', deal, games });
  }
}
