/** All that a view may know: the frame, the words, its place in the DOM and `dispatch`. */

import type { Control, GameName, SettingName, Settings, Theme } from '#catalogue';
import type { Ask, Command, FrameChanges, Intent, Notice, Question, Table } from '#game';
import type { Records, SetPuzzle } from '#records';
import type { GameState, SpiderEventDetails } from './api.d.ts';
import type { FirstWords, Words } from './language/words.ts';
import type { Lazy } from './lazy.ts';

/** The owner's choices. */
export interface Config {
  theme: Theme | undefined;
  controls: readonly Control[];
  games: readonly GameName[];
  /** Where share links point, unless to this page. */
  home: string | undefined;
  /** Only the rules of the game on the table are offered. */
  isLocked: boolean;
  isMuted: boolean;
  /** It overrules the player's choice of language. */
  lang: string | undefined;
  /** Links in the page's address are for this element. */
  readsUrl: boolean;
  /** The address of the owner's card faces, with `{card}` for a card's name. */
  cards: string | undefined;
}

/** The owner's choices and the player's. They are known before the game has loaded, and replaced when they or the words change. */
export interface Preferences extends Config {
  settings: Settings;
}

/** Cards and slots are in order of id. A part that has not changed is the same object as in the frame before. */
export interface Frame extends FrameChanges {
  asks: Ask[];
  settings: Settings;
  table: Table;
  /** When it was made, by `performance.now()`. */
  at: number;
}

export interface Button {
  label: string;
  action: Action;
  /** Takes the label's place where the message needs the room. */
  sign?: string;
}

export interface Message {
  text: string;
  /** What may stand for the text where that has no room, the fullest first. */
  briefer?: string[];
  buttons?: Button[];
  /** It outlives the next move, and stays until it is closed or replaced. */
  isLasting?: boolean;
  /** It stays until the next move, as one with buttons does. */
  waitsForMove?: boolean;
  /** Nobody has asked for it, so it cuts short neither another message nor a screen reader. */
  isAside?: boolean;
  /** What a screen reader hears, if not the text. */
  spoken?: string;
  /** What closing it does, besides. */
  closing?: Action;
}

export type PanelName =
  | 'menu'
  | 'games'
  | 'ladder'
  | 'daily'
  | 'stats'
  | 'settings'
  | 'help'
  | 'data'
  | 'seed'
  | 'position'
  | 'computer'
  | 'show'
  | 'keys'
  | 'peek'
  | 'unseen'
  | 'moves'
  | 'rating'
  | 'expiry';

/** What is asked of the page rather than of the game. Every view hears it. */
export type PageIntent =
  | { kind: 'panel'; name: PanelName }
  | { kind: 'closePanel' }
  /** The player's data has been changed by something other than the game. */
  | { kind: 'changed' }
  | { kind: 'error'; detail: SpiderEventDetails['spider-error'] }
  | { kind: 'export' }
  /** Of the game on the table, unless another is named. */
  | { kind: 'practice'; of?: { game: GameName; suits: number } }
  | { kind: 'lesson' }
  /** The puzzle with this number, or the next one: of this level, or to suit the player's rating. */
  | { kind: 'puzzles'; number?: number; level?: number }
  | { kind: 'share'; what: 'result' | 'answer' | 'deal' | 'game' | 'table' }
  /** The computer has played a deal, or a friend's game has come. `answered` is the key of the game that it answers. */
  | { kind: 'rivalKnown'; answered?: string }
  /** It comes just before the intent `watch`. */
  | { kind: 'watching'; whose: 'own' | 'friend' | 'computer' }
  /** A question of the records module's own. Without an answer, it could not be put. */
  | { kind: 'ask'; ask: Ask; onAnswer(answer: Uint8Array | undefined): void }
  /** The player has asked for another game, and a break may follow. */
  | { kind: 'leaving' }
  | { kind: 'cover'; by: 'panel' | 'owner' | 'break' | 'player'; isOn: boolean }
  | { kind: 'tell'; message: Message | undefined }
  /** What to show whenever there is nothing to tell, for as long as it is true. */
  | { kind: 'stand'; message: Message | undefined }
  | { kind: 'speak'; text: string; isAdded?: boolean }
  /** The solver is at work on a question, until the signal is aborted. */
  | { kind: 'asking'; question: Question; until: AbortSignal }
  /** The game's module has thrown. */
  | { kind: 'crashed'; cause: unknown }
  | { kind: 'failed'; cause: unknown; retry: Action }
  | { kind: 'courts'; addresses: Record<string, string> }
  | { kind: 'retry' }
  | { kind: 'focusTable' }
  | { kind: 'fullscreen' };

/** A command stands for its intent. */
export type Action = Command | Intent | { page: PageIntent };

/** The elements that views share. */
export interface Stage {
  shadow: ShadowRoot;
  root: HTMLElement;
  board: HTMLElement;
  tableau: HTMLElement;
  stock: HTMLButtonElement;
  foundations: HTMLElement;
  messages: HTMLElement;
}

/** For the views of the first download. */
export interface FirstContext {
  stage: Stage;
  words: FirstWords;
  /** Gives the frame that came of an intent, if there is a new one. */
  dispatch(action: Action): Frame | undefined;
  /** Aborted when the element leaves the page. */
  signal: AbortSignal;
}

/** For the views that load after the first paint. */
export interface Context extends FirstContext {
  words: Words;
  records: Lazy<Records>;
  /** What the element's `state` says of the computer and of a friend. `rivals/rivals.ts` keeps it true. */
  rivals: Pick<GameState, 'computer' | 'challenge'>;
  /** The list, once it has loaded, the latest to be set, and its level if that was chosen. `puzzles/puzzles.ts` keeps them. */
  puzzles: { list: string; latest?: SetPuzzle; level?: number };
}

export interface View {
  /** A `draw` follows, once there is a frame. */
  applyPreferences?(preferences: Preferences): void;
  /** Sends off the cards that a press has moved. If it gives `true`, as it may for a resize too, every `draw` waits until that has been painted. */
  startMotion?(frame: Frame): boolean;
  draw?(frame: Frame, preferences: Preferences): void;
  /** Once every view has drawn the frame. */
  afterDraw?(frame: Frame): void;
  hear?(intent: PageIntent): void;
  /** Of every action, before anything is done about it. */
  overhear?(action: Action): void;
}

/** Whether any of these things happened since the frame before. */
export function happened({ notices }: Frame, ...kinds: Notice['kind'][]): boolean {
  return notices.some(({ kind }) => kinds.includes(kind));
}

/** Whether the frame has gone far along the game's moves at once. */
export function isJump(frame: Frame): boolean {
  return frame.notices.filter(({ kind }) => kind === 'played').length > 1 && !happened(frame, 'shifted');
}

/** The time on the game's clock by now. */
export function millisOf({ progress, at }: Frame): number {
  return progress.millis + Math.min(progress.clockRunsFor, performance.now() - at);
}

/** Rather than one of the game's own notes of what it has told the player. */
export function isChoice(setting: SettingName): boolean {
  return !['tipsSeen', 'fourColourOffered', 'expiryTold'].includes(setting);
}

/** Rather than a review, an exercise or a game that is being watched. */
export function showsOwnGame({ mode }: Frame): boolean {
  return mode.kind === 'showing' ? !mode.isWatching : mode.kind !== 'reviewing' && mode.kind !== 'exercising';
}

/** The controls that the computer's help leads to. */
export const HELP_CONTROLS = ['check', 'show', 'review', 'unseen'] as const;

export function tell(text: string, options: Omit<Message, 'text'> = {}): Action {
  return { page: { kind: 'tell', message: { text, ...options } } };
}
