/** `<spider-solitaire>`: what a host page sees of the game. `Lifecycle` and `Calls` do the work. */

import type {
  GameState,
  HintResult,
  ImportResult,
  LinkKind,
  NewGameOptions,
  PanelName,
  Position,
  SpiderSolitaireElement,
  Statistics,
  StatsOptions,
  Verdict,
} from '../api.d.ts';
import { happened } from '../view.ts';
import { dealTextOf, expectOptions, expectType, plainPosition, textTableOf } from './arguments.ts';
import { Calls } from './calls.ts';
import { ATTRIBUTES } from './config.ts';
import { Lifecycle } from './lifecycle.ts';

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
 * @fires {CustomEvent} spider-playing - Play has begun or stopped.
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
 * @slot games - Beneath the games in the picker.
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

  #lifecycle = new Lifecycle(this);
  #calls = new Calls(this.#lifecycle);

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
    return this.#lifecycle.ready;
  }

  /** What a player can see. */
  get state(): GameState | null {
    return this.#lifecycle.state;
  }

  /** Whether `pause()` is in force. */
  get paused(): boolean {
    return this.#lifecycle.isPaused;
  }

  /** Replacement text by key. */
  get text(): Record<string, string> {
    return { ...this.#lifecycle.words.custom };
  }

  set text(table: Record<string, string> | null | undefined) {
    this.#lifecycle.setText(textTableOf(table));
  }

  connectedCallback(): void {
    this.#lifecycle.connect();
  }

  disconnectedCallback(): void {
    this.#lifecycle.disconnect();
  }

  /** Styles and observers belong to one document, so the game starts again in the new one. */
  adoptedCallback(): void {
    this.#lifecycle.stop();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#lifecycle.noteChange(name);
  }

  /** @ignore */
  override focus(options?: FocusOptions): void {
    this.#lifecycle.game?.context.stage.root.focus(options);
  }

  /** Starts a game. */
  async newGame(options: NewGameOptions = {}): Promise<void> {
    await this.#calls.dispatch({ kind: 'newGame', deal: dealTextOf(options) }, true);
  }

  /** Goes back to the start of this deal. */
  async restart(): Promise<void> {
    await this.#calls.dispatch('restart', true);
  }

  /** Starts from a position: an object, its JSON, or a typed one. */
  async load(position: Position | string): Promise<void> {
    const copy = plainPosition(position);
    await this.#calls.dispatch(({ game, last, records }) => last.loadFor(game.loop, records, copy), true);
  }

  /** Plays a move. */
  async play(move: string): Promise<void> {
    expectType(move, ['string'], 'a move');
    await this.#calls.dispatch({ kind: 'play', text: move });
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
    const { game, later } = await this.#calls.withLater();
    return (await Promise.all([later.nextHint(later.context, game.loop), this.#calls.dispatch('best-hint')]))[0];
  }

  /** Finishes a game that is clearly won. */
  async finish(): Promise<boolean> {
    const { progress } = await this.#calls.dispatch('sync');
    await this.#calls.dispatch('finish');
    return progress.canFinish;
  }

  /** Asks the solver, which sees every card, whether the game can be won. */
  async check(): Promise<Verdict> {
    const { game, later } = await this.#calls.withLater();
    if ((await this.#calls.dispatch('leave')).progress.status === 'won') return 'winnable';
    game.loop.dispatch('check-now');
    return later.nextVerdict(later.context, game.loop);
  }

  /** Opens a panel, the review, practice, the lesson or the next puzzle. */
  async open(name: PanelName): Promise<void> {
    await this.#calls.dispatch(({ game, later }) => later.openFor(game.gate, name));
  }

  /** Covers the table and stops the clock. */
  pause(): void {
    this.#lifecycle.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#lifecycle.setPaused(false);
  }

  /** Gives the player's figures for a game and a suit count. */
  async getStats(options: StatsOptions = {}): Promise<Statistics> {
    expectOptions(options);
    const { progress } = await this.#calls.dispatch('sync');
    const { last, records } = await this.#calls.loaded();
    return last.statsFor(records, options, progress);
  }

  /** Gives a link to the deal, to the moves on the table, or to a challenge from a win. */
  async shareLink(kind: LinkKind): Promise<string> {
    await this.#calls.dispatch('sync');
    const { game, later, last, records } = await this.#calls.loaded();
    return last.linkFor(later.context, game.loop, records, kind);
  }

  /** Gives all of the player's data. */
  async exportData(): Promise<string> {
    await this.#calls.dispatch('sync');
    return (await this.#calls.loaded()).records.exportData();
  }

  /** Merges exported data in. */
  async importData(data: string): Promise<ImportResult> {
    expectType(data, ['string'], 'the data');
    const { later, last, records } = await this.#calls.loaded();
    return last.importData(later.context, records, data, true);
  }

  async #step(command: 'undo-move' | 'redo'): Promise<boolean> {
    const before = this.#lifecycle.game?.loop.frame?.progress;
    const frame = await this.#calls.dispatch(command);
    // A review moves without notices.
    return (
      happened(frame, 'undone', 'played') ||
      (frame.mode.kind === 'reviewing' && frame.progress.cursor !== before?.cursor)
    );
  }
}
