/** Runs one game: passes intents to Rust, and hands each frame that comes back to those who show it. */

import bind from '#bind-game';
import * as files from '#files';
import type { Frame, Setting, State, Table } from '#game';
import { clearAddress, dealName, reviewInAddress } from './address.ts';
import type { SpiderEventDetails } from './api.d.ts';
import type { Config, DealText } from './config.ts';
import { emitEvents } from './events.ts';
import type { Extras } from './extras/index.ts';
import { runCommand } from './shell/commands.ts';
import { Ending } from './shell/ending.ts';
import { narrate } from './shell/narration.ts';
import { Shell } from './shell/shell.ts';
import { Cards } from './table/cards.ts';
import { listenToKeys } from './table/keys.ts';
import { listenToPointer } from './table/pointer.ts';
import type { Words } from './words.ts';

interface Setup {
  element: HTMLElement;
  shadow: ShadowRoot;
  words: Words;
  storageKey: string;
  unsaved: Map<string, string>;
  readsUrl: boolean;
}

type ErrorKind = SpiderEventDetails['spider-error']['kind'];

export class Game {
  readonly setup: Setup;
  readonly words: Words;
  readonly files = files;
  readonly shell: Shell;
  readonly cards: Cards;
  readonly ending: Ending;
  /** Aborted when the element leaves the page. */
  readonly signal: AbortSignal;
  /** Set before anything that reads them can run. */
  config!: Config;
  frame!: Frame;
  settings: Record<string, string> = {};
  /** The deal that the element's attributes ask for. */
  ownDeal: DealText = {};
  isPaused = false;
  isCovered = false;

  #life = new AbortController();
  #table: Table | undefined;
  #extras: Extras | undefined;
  #loadingExtras: Promise<Extras> | undefined;
  #isOnScreen = true;
  #wasWatched = true;
  #linkedDeal: string | undefined;

  constructor(setup: Setup) {
    this.setup = setup;
    this.words = setup.words;
    this.signal = this.#life.signal;
    this.shell = new Shell(this);
    this.cards = new Cards(this);
    this.ending = new Ending(this);
  }

  get state(): State | undefined {
    return this.frame?.state;
  }

  get isRunning(): boolean {
    return this.#table !== undefined;
  }

  /** `isReturn` resumes whatever was last on the table, even where the deal names a seed. */
  async start(deal: DealText, isReturn: boolean, onReady: () => void): Promise<void> {
    const retry = (): void => void this.start(deal, isReturn, onReady);
    const frame = await this.#boot(isReturn ? { ...deal, seed: undefined } : deal, retry);
    if (!frame) return;
    this.#listen();
    this.#linkedDeal = dealName(this.frame.state);

    emitEvents(this, frame);
    if (this.setup.readsUrl) this.#reviewLink();
    this.emit('spider-ready', structuredClone(this.frame.state));
    this.#reportBadAttributes();
    onReady();
    // Only after the first paint, so that nothing competes with it.
    requestAnimationFrame((): void => {
      setTimeout((): void => {
        if (this.signal.aborted) return;
        this.cards.showCourts();
        if (this.frame.progress.reviewing) void this.withExtras((): void => undefined);
        else this.extras().catch((): void => undefined);
      });
    });
  }

  dispose(): void {
    this.watch();
    this.#life.abort();
    this.#table = undefined;
    this.setup.shadow.replaceChildren();
  }

  configure(config: Config, changed?: Set<string>): void {
    this.config = config;
    this.words.locale = config.locale;
    this.shell.relabel();
    this.ending.forget();
    this.applySettings();
    if (changed) this.#reportBadAttributes(changed);
  }

  /** Runs an intent and shows what came of it. After a crash it gives `undefined`, and the saved game comes back. */
  act<T>(intent: (table: Table) => T): T | undefined {
    const outcome = this.ask((table: Table): [T, Frame] => [intent(table), table.frame()]);
    if (!outcome) return undefined;
    this.#show(outcome[1]);
    this.#followAddress();
    emitEvents(this, outcome[1]);
    return outcome[0];
  }

  redraw(): void {
    this.act((): void => undefined);
  }

  /** Like `act`, for a caller who must hear of a crash. */
  must<T>(intent: (table: Table) => T): T {
    const outcome = this.act((table: Table): [T] => [intent(table)]);
    if (!outcome) throw new Error(this.words.say('error.crash'));
    return outcome[0];
  }

  /** Like `act`, without redrawing. */
  ask<T>(question: (table: Table) => T): T | undefined {
    if (!this.#table) return undefined;
    try {
      return question(this.#table);
    } catch (error) {
      this.#table = undefined;
      void this.#recover(error);
      return undefined;
    }
  }

  /** Leaves a game that the owner does not offer, unless the deal names it. */
  keepToGames(table: Table, deal: DealText): void {
    const { games } = this.config;
    if (!deal.game && games[0] && !games.includes(table.gameName())) table.open({ ...deal, game: games[0] });
  }

  run(command: string): void {
    if (this.isRunning) runCommand(this, command);
  }

  has(control: string): boolean {
    return this.config.controls.includes(control);
  }

  set(name: string, value: string): void {
    this.ask((table: Table): void => table.setSetting(name, value));
    this.applySettings();
  }

  applySettings(): void {
    const list = this.ask((table: Table): Setting[] => table.settings()) ?? [];
    for (const { name, value } of list) this.settings[name] = value;
    this.shell.applySettings();
    this.cards.forget();
    if (this.frame) this.#resize();
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (isPaused) this.stopPlayback();
    this.shell.setPaused(isPaused);
    this.watch();
  }

  stopPlayback(): void {
    this.#extras?.stopPlayback();
  }

  /** Tells Rust whether the player can see the table. */
  watch(isLeaving: boolean = false): void {
    const isShown = this.setup.element.isConnected && this.#isOnScreen && !document.hidden && !isLeaving;
    const isWatched = isShown && !this.isPaused && !this.isCovered;
    if (isWatched === this.#wasWatched || !this.isRunning) return;
    this.#wasWatched = isWatched;
    this.act((table: Table): void => table.setWatched(isWatched));
  }

  /** Everything that can wait until the table is playable. */
  extras(): Promise<Extras> {
    this.#loadingExtras ??= files.extrasModule().then(
      (module: files.ExtrasModule): Extras => {
        this.signal.throwIfAborted();
        this.#extras = new module.Extras(this);
        this.#extras.onFrame(this.frame);
        return this.#extras;
      },
      (error: unknown): never => {
        this.#loadingExtras = undefined;
        throw error;
      },
    );
    return this.#loadingExtras;
  }

  /** Runs something that may need a download; if that fails, says so and offers to try again. */
  async withExtras(use: (extras: Extras) => void | Promise<void>): Promise<void> {
    try {
      await use(this.#extras ?? (await this.extras()));
    } catch (error) {
      if (this.signal.aborted) return;
      const kind = error instanceof WebAssembly.RuntimeError ? 'crash' : 'download';
      this.fail(kind, String(error));
      const retry = { label: this.words.say('retry'), run: (): void => void this.withExtras(use) };
      this.shell.toast.show(this.words.say(kind === 'crash' ? 'error.solver' : 'error.download'), { actions: [retry] });
    }
  }

  emit<Name extends keyof SpiderEventDetails>(name: Name, detail: SpiderEventDetails[Name]): void {
    this.setup.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  fail(kind: ErrorKind, message: string): void {
    this.emit('spider-error', { kind, message });
  }

  /** Gives the first frame, unless the game could not start. */
  async #boot(deal: DealText, retry: () => void): Promise<Frame | undefined> {
    this.shell.showFailure(undefined);
    let frame: Frame;
    try {
      const wasm = bind();
      await wasm.default({ module_or_path: await files.gameModule() });
      if (this.signal.aborted) return undefined;
      const table = new wasm.Table(this.setup.storageKey, this.setup.unsaved, deal);
      this.keepToGames(table, deal);
      for (const { name, value } of table.settings()) this.settings[name] = value;
      this.shell.applySettings();
      table.resize(this.shell.measure());
      frame = table.frame();
      this.#table = table;
    } catch (error) {
      this.shell.showFailure(retry);
      this.fail('download', String(error));
      return undefined;
    }
    this.cards.forget();
    this.#show(frame);
    this.#wasWatched = true;
    this.watch();
    return frame;
  }

  async #recover(cause: unknown): Promise<void> {
    this.stopPlayback();
    if (!(await this.#boot({ ...this.ownDeal, seed: undefined }, (): void => void this.#recover(cause)))) return;
    this.shell.toast.show(this.words.say('error.crash'), { isLasting: true });
    this.fail('crash', String(cause));
  }

  #show(frame: Frame): void {
    this.frame = frame;
    this.cards.draw(frame);
    this.shell.draw(frame);
    this.ending.draw(frame);
    narrate(this, frame);
    this.#extras?.onFrame(frame);
  }

  #resize(): void {
    const boxes = this.shell.measure();
    this.act((table: Table): void => table.resize(boxes));
  }

  #listen(): void {
    const { signal } = this;
    listenToPointer(this);
    listenToKeys(this);
    const resizes = new ResizeObserver((): void => {
      if (this.shell.hasResized()) this.#resize();
    });
    const sightings = new IntersectionObserver((entries: IntersectionObserverEntry[]): void => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? true;
      this.watch();
    });
    // A toolbar that comes or goes can move the stock without resizing it.
    for (const area of this.shell.board.querySelectorAll('.tableau, .tools')) resizes.observe(area);
    sightings.observe(this.shell.root);
    signal.addEventListener('abort', (): void => {
      resizes.disconnect();
      sightings.disconnect();
    });
    document.addEventListener('visibilitychange', (): void => this.watch(), { signal });
    addEventListener('pagehide', (): void => this.watch(true), { signal });
    addEventListener('pageshow', (): void => this.watch(), { signal });
    if (this.setup.readsUrl) addEventListener('hashchange', (): void => this.#reviewLink(), { signal });
  }

  #reviewLink(): void {
    const code = reviewInAddress();
    const problem = code === undefined ? undefined : this.act((table: Table) => table.reviewCode(code));
    if (!problem) return;
    const message = this.words.say(`link.${problem}`);
    this.shell.toast.show(message, { isLasting: true });
    this.fail('link', message);
  }

  #followAddress(): void {
    const { state, progress, notices } = this.frame;
    if (!this.setup.readsUrl || progress.reviewing || notices[0]?.kind !== 'started') return;
    clearAddress('review');
    if (dealName(state) === this.#linkedDeal) return;
    clearAddress('deal');
    this.ask((table: Table): void => table.setAsked(this.ownDeal));
  }

  #reportBadAttributes(changed?: Set<string>): void {
    for (const [name, message] of this.config.errors) {
      if (!changed || changed.has(name)) this.fail('attribute', `${name}: ${message}`);
    }
  }
}
