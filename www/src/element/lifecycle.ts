/** An element's life on the page: starting and stopping its game, and following its attributes. */
import english from '#english-first';
import type { GameState } from '../api.d.ts';
import { type Saves, savesFor } from '../engine/storage.ts';
import { type FirstWords, Words } from '../language/words.ts';
import { Game } from '../loop/game.ts';
import type { Frame } from '../view.ts';
import { withAddress } from './address.ts';
import { type Attributes, DEAL_OPTIONS, readAttributes } from './config.ts';
import type { Emit } from './events.ts';
import { stateOf } from './state.ts';
import { claimKey, releaseKey } from './storage-keys.ts';

export class Lifecycle {
  readonly words: FirstWords = new Words(english);
  /** While the element is on a page. */
  game: Game | undefined;
  #markReady: (() => void) | undefined;
  ready = this.#expectReady();
  isPaused = false;
  #element: HTMLElement;
  #shadow: ShadowRoot;
  #lastFrame: Frame | undefined;
  /** The attributes that have changed since they were last read. */
  #changed = new Set<string>();
  /** The storage key that the element was given for naming none, and the one in use. */
  #ownKey: string | undefined;
  #storageKey = '';
  /** That of the game that was running when the element was last removed. */
  #stoppedKey: string | undefined;
  /** For each storage key. What storage would not keep stays here, so that a removed element can resume. */
  #saves = new Map<string, Saves>();

  constructor(element: HTMLElement) {
    [this.#element, this.#shadow] = [element, element.attachShadow({ mode: 'open' })];
  }

  get state(): GameState | null {
    const frame = this.game?.loop.trueFrame ?? this.#lastFrame;
    return frame ? stateOf(frame, this.game?.later.value?.context.rivals) : null;
  }

  async running(): Promise<Game> {
    await this.ready;
    if (!this.game) throw new Error('the element is not on a page');
    return this.game;
  }

  connect(): void {
    if (this.game) this.game.lookAround();
    else this.#start();
  }

  disconnect(): void {
    this.game?.lookAround();
    // Being moved within the page is no reason to stop.
    queueMicrotask(() => this.#element.isConnected || this.stop());
  }

  stop(): void {
    if (!this.game) return;
    if (this.game.loop.isRunning) this.#stoppedKey = this.#storageKey;
    this.game.stop();
    this.#lastFrame = this.game.loop.trueFrame ?? this.#lastFrame;
    this.game = undefined;
    releaseKey(this.#element);
    if (!this.#markReady) this.ready = this.#expectReady();
  }

  setPaused(isOn: boolean): void {
    this.isPaused = isOn;
    this.game?.loop.dispatch({ page: { kind: 'cover', by: 'owner', isOn } });
  }

  setText(table: Record<string, string>): void {
    this.words.custom = table;
    this.game?.configure(readAttributes(this.#element));
  }

  noteChange(attribute: string): void {
    // Attributes set together start one game, not one each.
    if (this.#changed.size === 0) queueMicrotask(() => this.applyChanges());
    this.#changed.add(attribute);
  }

  applyChanges(): void {
    const [game, changed] = [this.game, this.#changed];
    if (!game?.loop.isRunning || changed.size === 0) return;
    if (changed.has('storage-key')) {
      this.stop();
      this.#start();
      return;
    }
    const [attributes, hasDealChanged] = [readAttributes(this.#element), this.#hasDealChanged()];
    const [{ deal, games }, { dispatch }] = [attributes, game.loop];
    this.#changed = new Set();
    game.configure(attributes);
    this.#reportErrors(attributes, changed);
    if (hasDealChanged) game.gate.overrule();
    if (hasDealChanged) dispatch({ kind: 'open', deal, games });
    else if (changed.has('defaults')) dispatch({ kind: 'asked', deal });
    if (!hasDealChanged && changed.has('games')) dispatch({ kind: 'keepTo', deal, games });
  }

  #start(): void {
    const element = this.#element;
    const named = element.getAttribute('storage-key')?.trim();
    if (!named) this.#ownKey = claimKey({ element, stop: () => this.stop() }, this.#ownKey);
    this.#storageKey = named || this.#ownKey || '';
    const saves = this.#saves.get(this.#storageKey) ?? savesFor(this.#storageKey);
    this.#saves.set(this.#storageKey, saves);
    const keepsGame = !this.#hasDealChanged();
    const from = this.#stoppedKey === 'none' && this.#storageKey !== 'none' ? this.#saves.get('none') : undefined;
    this.#changed.clear();

    const attributes = readAttributes(element);
    const asked = attributes.readsUrl ? withAddress(attributes.deal) : attributes.deal;
    // An element that is put back resumes whatever was last on its table, even where the deal names a seed.
    const isReturn = this.#stoppedKey === this.#storageKey && keepsGame;
    const deal = isReturn ? { ...asked, seed: undefined, daily: undefined } : asked;
    this.game = new Game({ shadow: this.#shadow, words: this.words, saves, emit: this.#emit }, attributes);
    if (this.isPaused) this.setPaused(true);
    this.game.start({ deal, carried: from && { from, keepsGame } }, () => this.#becomeReady(attributes));
  }

  #becomeReady(attributes: Attributes): void {
    const { state } = this;
    if (state) this.#emit('spider-ready', state);
    this.#reportErrors(attributes);
    this.#markReady?.();
    this.#markReady = undefined;
    this.applyChanges();
  }

  #expectReady(): Promise<void> {
    return new Promise((resolve) => {
      this.#markReady = resolve;
    });
  }

  #emit: Emit = (name, detail) => {
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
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
}
