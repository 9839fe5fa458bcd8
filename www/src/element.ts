/** `<spider-solitaire>`: its life on the page, and its public methods. */

import type { Table } from '#game';
import css from '../styles/table.css';
import { dealInAddress } from './address.ts';
import type { GameState, HintResult, ImportResult, NewGameOptions, Position, SpiderSolitaireElement } from './api.d.ts';
import { ATTRIBUTES, DEAL_OPTIONS, type DealText, readConfig, readDeal } from './config.ts';
import { adoptStyles } from './dom.ts';
import { Game } from './game.ts';
import { claimKey, releaseKey } from './storage-keys.ts';
import { Words } from './words.ts';

function expectType(value: unknown, types: string[], name: string): void {
  if (!types.includes(typeof value) || value === null) throw new TypeError(`${name} must be a ${types.join(' or a ')}`);
}

export class SpiderSolitaire extends HTMLElement implements SpiderSolitaireElement {
  static observedAttributes = ATTRIBUTES;

  #root = this.attachShadow({ mode: 'open' });
  #words = new Words();
  #game: Game | undefined;
  #markReady: (() => void) | undefined;
  #ready = this.#expectReady();
  #lastState: GameState | null = null;
  #paused = false;
  #changed = new Set<string>();
  #ownKey: string | undefined;
  /** The storage key of the game that was running when the element was last removed. */
  #stoppedKey: string | undefined;
  /** What storage would not keep, for each storage key. It lets a removed element resume. */
  #unsaved = new Map<string, Map<string, string>>();

  constructor() {
    super();
    adoptStyles(this.#root, css);
    // A page may set `text` before this script has loaded.
    if (Object.hasOwn(this, 'text')) {
      const { text } = this;
      Reflect.deleteProperty(this, 'text');
      this.text = text;
    }
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get state(): GameState | null {
    return structuredClone(this.#game?.state ?? this.#lastState);
  }

  get paused(): boolean {
    return this.#paused;
  }

  get text(): Record<string, string> {
    return { ...this.#words.custom };
  }

  set text(table: Record<string, string>) {
    expectType(table, ['object'], 'text');
    for (const [key, value] of Object.entries(table)) expectType(value, ['string'], `text "${key}"`);
    this.#words.custom = { ...table };
    this.#game?.configure(readConfig(this));
  }

  connectedCallback(): void {
    if (this.#game) this.#game.watch();
    else this.#start();
  }

  disconnectedCallback(): void {
    this.#game?.watch();
    // Being moved within the page is no reason to stop.
    queueMicrotask((): void => {
      if (!this.isConnected) this.#stop();
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // Attributes set together start one game, not one each.
    if (this.#changed.size === 0) queueMicrotask((): void => this.#applyChanges());
    this.#changed.add(name);
  }

  override focus(options?: FocusOptions): void {
    this.#game?.shell.root.focus(options);
  }

  async newGame(options: NewGameOptions = {}): Promise<void> {
    if (typeof options !== 'object' || !options) throw new TypeError('the options must be an object');
    const deal: DealText = {};
    for (const name of DEAL_OPTIONS) {
      const value = options[name];
      if (value === undefined || value === null) continue;
      expectType(value, name === 'relaxed' ? ['boolean'] : ['string', 'number'], name);
      deal[name] = String(value);
    }
    await this.#call((table: Table): string | undefined => table.newGame(deal));
  }

  async restart(): Promise<void> {
    await this.#call((table: Table): void => table.restart());
  }

  async load(position: Position | string): Promise<void> {
    // A plain copy, so that a getter in the page's object cannot throw from inside wasm.
    const copy: unknown = JSON.parse(typeof position === 'string' ? position : (JSON.stringify(position) ?? 'null'));
    await this.#call((table: Table): string | undefined => table.load(copy));
  }

  async play(move: string): Promise<void> {
    expectType(move, ['string'], 'a move');
    await this.#call((table: Table): string | undefined => table.play(move));
  }

  undo(): Promise<boolean> {
    return this.#call((table: Table): boolean => table.undo());
  }

  redo(): Promise<boolean> {
    return this.#call((table: Table): boolean => table.redo());
  }

  async hint(): Promise<HintResult> {
    return (await (await this.#running()).extras()).hint();
  }

  pause(): void {
    this.#paused = true;
    this.#game?.setPaused(true);
  }

  resume(): void {
    this.#paused = false;
    this.#game?.setPaused(false);
  }

  async exportData(): Promise<string> {
    return (await this.#running()).must((table: Table): string => table.exportData());
  }

  async importData(data: string): Promise<ImportResult> {
    expectType(data, ['string'], 'the data');
    return (await (await this.#running()).extras()).importData(data);
  }

  /** Runs at once if the game is ready, so that `state` is current on return. A string from Rust is a refusal. */
  async #call<T>(intent: (table: Table) => T | string): Promise<T> {
    this.#applyChanges();
    const game = this.#game?.isRunning ? this.#game : await this.#running();
    game.stopPlayback();
    const result = game.must(intent);
    if (typeof result === 'string') throw new Error(result);
    return result;
  }

  async #running(): Promise<Game> {
    await this.#ready;
    if (!this.#game) throw new Error('the element is not on a page');
    return this.#game;
  }

  #expectReady(): Promise<void> {
    return new Promise((resolve: () => void): void => {
      this.#markReady = resolve;
    });
  }

  #ownDeal(): DealText {
    return readDeal((name: string): string | null => this.getAttribute(name));
  }

  #hasDealChanged(): boolean {
    return DEAL_OPTIONS.some((name: string): boolean => this.#changed.has(name));
  }

  #start(): void {
    const named = this.getAttribute('storage-key')?.trim();
    if (!named) this.#ownKey = claimKey({ element: this, stop: (): void => this.#stop() }, this.#ownKey);
    const storageKey = named || this.#ownKey || '';
    const unsaved = this.#unsaved.get(storageKey) ?? new Map<string, string>();
    const isReturn = this.#stoppedKey === storageKey && !this.#hasDealChanged();
    this.#unsaved.set(storageKey, unsaved);
    this.#changed.clear();

    const readsUrl = this.hasAttribute('read-url');
    const game = new Game({ element: this, shadow: this.#root, words: this.#words, storageKey, unsaved, readsUrl });
    game.ownDeal = this.#ownDeal();
    this.#game = game;
    game.setPaused(this.#paused);
    game.configure(readConfig(this));
    game.start({ ...game.ownDeal, ...(readsUrl && dealInAddress()) }, isReturn, (): void => {
      this.#markReady?.();
      this.#markReady = undefined;
      this.#applyChanges();
    });
  }

  #stop(): void {
    if (!this.#game) return;
    this.#lastState = this.#game.state ?? this.#lastState;
    if (this.#game.isRunning) this.#stoppedKey = this.#game.setup.storageKey;
    this.#game.dispose();
    this.#game = undefined;
    releaseKey(this);
    if (!this.#markReady) this.#ready = this.#expectReady();
  }

  #applyChanges(): void {
    const [game, changed] = [this.#game, this.#changed];
    if (!game?.isRunning || changed.size === 0) return;
    if (changed.has('storage-key')) {
      this.#stop();
      this.#start();
      return;
    }
    const hasDealChanged = this.#hasDealChanged();
    this.#changed = new Set();
    game.ownDeal = this.#ownDeal();
    game.configure(readConfig(this), changed);
    game.act((table: Table): void => {
      if (hasDealChanged) table.open(game.ownDeal);
      if (hasDealChanged || changed.has('games')) game.keepToGames(table, game.ownDeal);
    });
  }
}
