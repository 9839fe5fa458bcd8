/** All that a view may know: the frame, the words, its place in the DOM and `dispatch`. */

import type { Control, GameName, SettingName, Settings, Theme } from '#catalogue';
import type { Ask, Command, FrameChanges, Intent, Notice, Question, Table } from '#game';
import type { Records } from '#records';
import type { SpiderEventDetails } from './api.d.ts';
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
  /** The address of the owner's card faces, with `{card}` for a card's name. */
  cards: string | undefined;
}

/** It is known before the game has loaded, and is replaced when any part of it, or the words, change. */
export interface Look extends Config {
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
  /** Takes the label's place on a narrow table. */
  sign?: string;
}

export interface Message {
  text: string;
  buttons?: Button[];
  /** It outlives the next move, and stays until it is closed or replaced. */
  isLasting?: boolean;
  /** It goes in front of what is showing, instead of replacing it. */
  isAside?: boolean;
  /** What a screen reader hears, if not the text. */
  spoken?: string;
  /** The columns show their numbers while it does. */
  namesColumns?: boolean;
  /** What closing it does, besides. */
  closing?: Action;
}

export type PanelName =
  'menu' | 'games' | 'daily' | 'stats' | 'settings' | 'help' | 'data' | 'seed' | 'show' | 'keys' | 'peek' | 'unseen';

/** What is asked of the page rather than of the game. Every view hears it. */
export type PageIntent =
  | { kind: 'panel'; name: PanelName }
  | { kind: 'closePanel' }
  /** The player's data has been changed by something other than the game. */
  | { kind: 'changed' }
  | { kind: 'error'; detail: SpiderEventDetails['spider-error'] }
  | { kind: 'export' }
  | { kind: 'practice'; game: GameName; suits: number }
  | { kind: 'share'; what: 'result' | 'deal' | 'game' }
  | { kind: 'cover'; by: 'panel' | 'owner' | 'break' | 'player'; isOn: boolean }
  | { kind: 'tell'; message: Message | undefined }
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
}

export interface View {
  /** A `draw` follows, once there is a frame. */
  applyLook?(look: Look): void;
  /** Sends off the cards that a tap or a drop has moved. If it gives `true`, every `draw` waits until that has been painted. */
  startMotion?(frame: Frame): boolean;
  draw?(frame: Frame, look: Look): void;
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

/** The time on the game's clock by now. */
export function millisOf({ progress, at }: Frame): number {
  return progress.millis + Math.min(progress.clockRunsFor, performance.now() - at);
}

/** Rather than one of the game's own notes of what it has told the player. */
export function isChoice(setting: SettingName): boolean {
  return !['tipsSeen', 'fourColourOffered', 'expiryTold'].includes(setting);
}

/** Rather than a review or an exercise. */
export function showsOwnGame({ mode }: Frame): boolean {
  return mode.kind !== 'reviewing' && mode.kind !== 'exercising';
}

export function tell(text: string, options: Omit<Message, 'text'> = {}): Action {
  return { page: { kind: 'tell', message: { text, ...options } } };
}
