/** The public types of `<spider-solitaire>`. */

import type { GameName } from '../generated/catalogue.js';
import type { TextKey } from '../generated/text-keys.js';

export type { GameName, TextKey };

/** For `satisfies`, to have the keys of a table for `text` checked. */
export type TextTable = { [Key in TextKey | `${TextKey}.${Intl.LDMLPluralRule}`]?: string };

export type Difficulty = 'easy' | 'medium' | 'hard';
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';
export type PanelName =
  | 'menu'
  | 'games'
  | 'daily'
  | 'stats'
  | 'settings'
  | 'help'
  | 'data'
  | 'seed'
  | 'review'
  | 'practice'
  | 'lesson'
  | 'puzzles';
export type LinkKind = 'deal' | 'moves' | 'challenge';
/** New game, Restart, or a change of game, suits or deal. */
export type StartReason = 'new' | 'restart' | 'game';

/** Options left out stay as they are. Without a seed the deal is a fresh one. */
export interface NewGameOptions {
  game?: GameName;
  suits?: 1 | 2 | 4;
  seed?: number | string;
  relaxed?: boolean;
  /** Of this fresh deal and those that follow. */
  difficulty?: 'any' | Difficulty;
  /** Today's daily deal, or that of a date such as `2026-03-01`. */
  daily?: boolean | string;
}

/** Cards, such as `7H`, run from the buried end to the free end. */
export interface Position {
  game: GameName;
  suits: 1 | 2 | 4;
  relaxed?: boolean;
  columns: { down: string[]; up: string[] }[];
  stock: string[];
  completed: string[];
}

export interface Deal {
  /** Names this game of the deal, on every device. */
  id: string;
  game: string;
  suits: number;
  /** `null` for a loaded position. */
  seed: number | null;
  relaxed: boolean;
  /** The date whose daily deal it is. */
  daily: string | null;
  /** `null` for a deal that has no grade. */
  difficulty: Difficulty | null;
}

/** What a player can see. */
export interface GameState extends Deal {
  /** What the table is being used for. In a review, the lesson or practice, the rest describes the cards that are showing. */
  activity: 'game' | 'review' | 'solution' | 'lesson' | 'practice' | 'puzzle';
  /** How following hints does on this deal; `null` until the game has ended and that is known. */
  computer: { status: 'playing' | 'won' | 'stuck'; moves: number; score: number } | null;
  /** A friend's win of this deal, to beat. */
  challenge: { moves: number; score: number; time: number } | null;
  columns: { down: number; up: string[] }[];
  stock: number;
  completed: string[];
  moves: number;
  score: number;
  /** Seconds of play. */
  time: number;
  status: 'playing' | 'won' | 'stuck';
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

export interface HintResult {
  /** `null` when there is no useful move. */
  move: string | null;
  reason: string;
  /** The moves up to the next turned card, finished run or deal. */
  plan: string[];
}

/** How much an import added. */
export interface ImportResult {
  games: number;
  results: number;
  settings: number;
}

/** What is left out is that of the game on the table. */
export interface StatsOptions {
  game?: GameName;
  suits?: 1 | 2 | 4;
}

/** A figure is `null` until there is a game to base it on. Times are in seconds, and rates from 0 to 1. */
export interface Statistics {
  /** Won, lost and in play. */
  played: number;
  won: number;
  lost: number;
  /** Neither won nor given up. They are no part of a rate or a streak. */
  inPlay: number;
  /** Wins with no undo, restart, hint or solver. */
  unaided: number;
  /** Assisted wins. They end a streak, and are no part of a record or an average. */
  helped: number;
  winRate: number | null;
  streak: number;
  bestStreak: number;
  noUndoRate: number | null;
  noUndoStreak: number;
  bestNoUndoStreak: number;
  bestScore: number | null;
  bestTime: number | null;
  bestMoves: number | null;
  averageScore: number | null;
  averageTime: number | null;
  averageMoves: number | null;
  /** On the clocks of all these games, ended or not. */
  totalTime: number;
  /** Daily deals won on days in a row, at any suit count. */
  dayStreak: number;
  /** The deals on which the player did better than the computer, as well, and worse. */
  againstComputer: { ahead: number; level: number; behind: number };
  /** The mean of the runs finished in lost games. */
  runsInLosses: number | null;
  /** The win rate over each stretch of games, the oldest first. */
  trend: number[];
  /** The accuracy, from 0 to 100, of the latest reviewed games, the oldest first. */
  accuracy: number[];
  /** How many mistakes are waiting to be practised. */
  mistakes: number;
  /** For each grade that has been played. */
  grades: { difficulty: Difficulty; played: number; won: number }[];
}

export interface WinDetail extends Deal {
  moves: number;
  score: number;
  /** Seconds of play. */
  time: number;
  undos: number;
  hints: number;
  /** The player had help that sees hidden cards. */
  assisted: boolean;
  restarted: boolean;
  /** Every move, for checking the result by replaying it. */
  line: string[];
}

export interface SpiderEventDetails {
  'spider-ready': GameState;
  /** The old game stays, paused, until every promise given to `waitUntil` has settled. */
  'spider-before-start': { reason: StartReason; waitUntil(promise: PromiseLike<unknown>): void };
  'spider-start': Deal & { resumed: boolean };
  'spider-move': { move: string; moves: number; score: number };
  'spider-undo': { count: number; moves: number; score: number };
  'spider-run': { suit: string };
  'spider-win': WinDetail;
  'spider-stuck': { reason: 'no-moves' | 'too-few-cards' | 'no-way-to-win' };
  'spider-end': { id: string; outcome: 'won' | 'lost' | 'left'; time: number };
  /** True at the first input in a game and when play goes on; false at a pause, a panel, an ending and before a break. */
  'spider-playing': { playing: boolean };
  /** `name` is `hint`, `check`, `share`, `setting` or a panel's. */
  'spider-action': { name: string; setting?: string; value?: string };
  'spider-save': Record<string, never>;
  'spider-error': { kind: 'attribute' | 'browser' | 'download' | 'storage' | 'link' | 'crash'; message: string };
}

export type SpiderEventMap = { [Name in keyof SpiderEventDetails]: CustomEvent<SpiderEventDetails[Name]> };

/** Methods ask the player nothing. A bad argument rejects with the reason and changes nothing. */
export interface SpiderSolitaireElement extends HTMLElement {
  /** Kept once the first deal is on the table and takes input. */
  readonly ready: Promise<void>;
  /** What a player can see, or `null` before `ready`. */
  readonly state: GameState | null;
  /** Whether `pause()` is in force. */
  readonly paused: boolean;
  /** Replacements for the game's text, by key. */
  get text(): Record<string, string>;
  set text(table: Record<string, string> | null | undefined);
  /** Starts a game. */
  newGame(options?: NewGameOptions): Promise<void>;
  /** Goes back to the start of this deal. */
  restart(): Promise<void>;
  /** Starts a game from a position, its JSON, or a typed one. `?` is a card that is not known. */
  load(position: Position | string): Promise<void>;
  /** Plays a move such as `3-7:2` or `deal`. */
  play(move: string): Promise<void>;
  /** Gives whether there was a move to take back. */
  undo(): Promise<boolean>;
  /** Gives whether there was a move to play again. */
  redo(): Promise<boolean>;
  /** Shows the best move on the table. */
  hint(): Promise<HintResult>;
  /** As the Finish button. Gives whether the game could be finished. */
  finish(): Promise<boolean>;
  /** As "Can I win?". It sees hidden cards, so a win then counts as assisted. */
  check(): Promise<Verdict>;
  /** Opens a panel, the review, practice or the lesson, even if `controls` hides its button. */
  open(name: PanelName): Promise<void>;
  /** Covers the table, and stops the clock, sound and the player's input. */
  pause(): void;
  /** Ends a pause. */
  resume(): void;
  /** The figures that Statistics shows. */
  getStats(options?: StatsOptions): Promise<Statistics>;
  /** A link to the deal, to the moves on the table, or to a challenge. A challenge needs a numbered deal that has been won. */
  shareLink(kind: LinkKind): Promise<string>;
  /** All of the player's data, as text. */
  exportData(): Promise<string>;
  /** Merges in what `exportData()` gave. */
  importData(data: string): Promise<ImportResult>;
}

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaireElement;
  }
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}
