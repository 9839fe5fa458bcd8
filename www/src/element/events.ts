/** The element's events. */

import type { Notice } from '#game';
import type { SpiderEventDetails } from '../api.d.ts';
import { type Action, type FirstContext, type Frame, isChoice, showsOwnGame, type View } from '../view.ts';
import { dealOf, timeOf } from './state.ts';

export type Emit = <Name extends keyof SpiderEventDetails>(name: Name, detail: SpiderEventDetails[Name]) => void;

const SAVE_MILLIS = 1000;
/** The host page is told of these only in the player's own game, not in a review or an exercise. */
const OF_PLAY: Notice['kind'][] = ['started', 'played', 'undone', 'finished'];
const NAMED_COMMANDS: Partial<Record<Action & string, 'hint' | 'check' | 'review'>> = {
  hint: 'hint',
  'best-hint': 'hint',
  check: 'check',
  'check-now': 'check',
  review: 'review',
};

function actionOf(action: Action): SpiderEventDetails['spider-action'] | undefined {
  if (typeof action === 'string') return NAMED_COMMANDS[action] && { name: NAMED_COMMANDS[action] };
  const intent = 'page' in action ? action.page : action;
  if (intent.kind === 'panel' && intent.name !== 'peek') return { name: intent.name };
  if (['practice', 'lesson', 'puzzles', 'share'].includes(intent.kind)) return { name: intent.kind };
  if (intent.kind === 'reviewSaved') return { name: 'review' };
  return intent.kind === 'set' && isChoice(intent.setting)
    ? { name: 'setting', setting: intent.setting, value: intent.value }
    : undefined;
}

export class Events implements View {
  #context: FirstContext;
  #emit: Emit;
  /** The latest frame of the game in play, and whether its end has been told. */
  #playing: Frame | undefined;
  #hasEnded = false;
  /** The game is back from an exercise or from watching another, which the host page was not told of. */
  #wasAway = false;
  #changes = 0;
  #saveTimer = 0;

  constructor(context: FirstContext, emit: Emit) {
    [this.#context, this.#emit] = [context, emit];
  }

  overhear(action: Action): void {
    const detail = actionOf(action);
    if (detail) this.#emit('spider-action', detail);
    const intent = typeof action === 'object' && 'page' in action ? action.page : undefined;
    if (intent?.kind === 'changed') this.#tellSave();
    if (intent?.kind === 'error') this.#emit('spider-error', intent.detail);
  }

  afterDraw(frame: Frame): void {
    for (const notice of frame.notices) this.#tellNotice(notice, frame);
    if (showsOwnGame(frame)) this.#playing = frame;
    this.#wasAway = !showsOwnGame(frame) && frame.mode.kind !== 'reviewing';
    if (frame.progress.changes !== this.#changes) this.#tellSave();
    this.#changes = frame.progress.changes;
  }

  /** After the changes of a second, so that the last is never missed. */
  #tellSave(): void {
    this.#saveTimer ||= setTimeout(() => {
      this.#saveTimer = 0;
      this.#emit('spider-save', {});
    }, SAVE_MILLIS);
  }

  #end(frame: Frame, outcome: SpiderEventDetails['spider-end']['outcome']): void {
    // A game that was lost can still be taken back and won.
    if (this.#hasEnded && outcome !== 'won') return;
    this.#hasEnded = true;
    this.#emit('spider-end', { id: frame.progress.key, outcome, time: timeOf(frame) });
  }

  #tellNotice(notice: Notice, frame: Frame): void {
    const { progress, ending } = frame;
    const { moves, score, undos, hints, assisted, restarted } = progress;
    const [emit, { say }] = [this.#emit, this.#context.words];
    if (!showsOwnGame(frame) && OF_PLAY.includes(notice.kind)) return;
    switch (notice.kind) {
      case 'started': {
        const isAnother = notice.fresh || progress.key !== this.#playing?.progress.key;
        if (isAnother && this.#playing) this.#end(this.#playing, 'left');
        if (isAnother) this.#hasEnded = !notice.fresh && progress.status !== 'playing';
        if (isAnother || !this.#wasAway) emit('spider-start', { ...dealOf(progress), resumed: !notice.fresh });
        break;
      }
      case 'played':
        emit('spider-move', { move: notice.text, moves: notice.moves, score: notice.score });
        break;
      case 'undone':
        emit('spider-undo', { count: notice.count, moves, score });
        break;
      case 'finished':
        emit('spider-run', { suit: notice.suit });
        break;
      case 'won': {
        if (notice.line === null) break;
        const [time, line] = [timeOf(frame), notice.line.match(/\S+/g) ?? []];
        emit('spider-win', { ...dealOf(progress), moves, score, time, undos, hints, assisted, restarted, line });
        this.#end(frame, 'won');
        break;
      }
      case 'lost':
        if (!ending || ending === 'won') break;
        emit('spider-stuck', { reason: ending });
        this.#end(frame, 'lost');
        break;
      case 'storage':
        emit('spider-error', { kind: 'storage', message: say(`storage.${notice.problem}`) });
        break;
      case 'badOption':
        emit('spider-error', { kind: 'attribute', message: `${notice.refusal.blame}: ${notice.refusal.message}` });
        break;
    }
  }
}
