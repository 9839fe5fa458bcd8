/** Words that come unasked: the offer of the lesson, a tip or two for a first game, and the result to beat. */

import { SUIT_COUNTS } from '#catalogue';
import type { Records } from '#records';
import { gameInAddress } from '../element/address.ts';
import { clockText } from '../language/words.ts';
import { type Button, type Context, type Frame, happened, type Preferences, tell, type View } from '../view.ts';

/** The values of the setting `tipsSeen`. */
const [NONE, WELCOME, ALL] = ['0', '1', '3'];
const GOAL_FROM_MOVE = 3;

export class Tips implements View {
  #context: Context;
  #records: Records;
  #isFirstFrame = true;
  #wasInLesson = false;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { progress, mode, settings } = frame;
    const isNewGame = this.#isFirstFrame || happened(frame, 'started');
    this.#isFirstFrame = false;
    if (this.#followLesson(frame)) return;
    if (mode.kind !== 'playing' || progress.status !== 'playing' || !(isNewGame || happened(frame, 'played'))) return;
    if (isNewGame && progress.cursor === 0 && !this.#context.rivals.challenge && this.#tellResultToBeat(frame)) return;
    if (!this.#context.stage.messages.hidden || frame.asks.some(({ isAwaited }) => isAwaited)) return;
    // A friend's link has its own welcome, and the lesson can wait for the next visit.
    if (settings.invitations === 'off' || gameInAddress()) return;
    if (isNewGame && this.#introduceGame(frame, preferences)) return;
    if (settings.tipsSeen === NONE && progress.kind === 'spider' && this.#welcome(frame, preferences)) return;
    if (this.#offerFourColours(frame, preferences)) return;
    if (settings.tipsSeen === WELCOME && progress.cursor >= GOAL_FROM_MOVE && preferences.controls.includes('help')) {
      this.#note(ALL);
      this.#say(this.#context.words.say('tip.runs'));
    }
  }

  /** A lesson that a reload cuts short is offered again. One that is finished or left is the end of the tips. */
  #followLesson({ mode, settings }: Frame): boolean {
    const isInLesson = mode.kind === 'exercising' && mode.exercise.kind === 'lesson';
    if (isInLesson === this.#wasInLesson) return false;
    this.#wasInLesson = isInLesson;
    if (settings.tipsSeen !== ALL) this.#note(isInLesson ? NONE : ALL);
    return true;
  }

  #tellResultToBeat({ progress }: Frame): boolean {
    const best = this.#records.resultToBeat(progress.key);
    const values = best && { score: best.score ?? 0, count: best.moves, time: clockText(best.seconds) };
    if (values) this.#say(this.#context.words.say('toBeat', values));
    return Boolean(best);
  }

  /** Says how a game differs from Spider, until the player has played it. */
  #introduceGame({ progress: { game, kind, isBegun } }: Frame, { controls }: Preferences): boolean {
    const { say } = this.#context.words;
    const hasPlayed = (suits: number): boolean => this.#records.stats(game, suits).played > 0;
    if (kind === 'spider' || isBegun || !controls.includes('help') || SUIT_COUNTS.some(hasPlayed)) return false;
    this.#say(say('tip.move'), { label: say('help.rules'), action: { page: { kind: 'panel', name: 'help' } } });
    return true;
  }

  /** Someone who has moved a card needs no telling how. */
  #welcome({ progress }: Frame, { controls }: Preferences): boolean {
    const { say } = this.#context.words;
    const isNewcomer = !progress.isBegun && !this.#records.hasResults();
    if (!controls.includes('lesson') && !controls.includes('help')) return false;
    this.#note(WELCOME);
    if (!isNewcomer) return false;
    if (controls.includes('lesson'))
      this.#say(say('lesson.offer'), { label: say('lesson.begin'), action: { page: { kind: 'lesson' } } });
    else this.#say(say('tip.move'));
    return true;
  }

  #offerFourColours({ progress, settings }: Frame, { controls }: Preferences): boolean {
    const { words, dispatch } = this.#context;
    const isDue = progress.suits === 4 && settings.fourColour === 'off' && settings.fourColourOffered === 'off';
    if (!isDue || !controls.includes('settings')) return false;
    dispatch({ kind: 'set', setting: 'fourColourOffered', value: 'on' });
    const action = { kind: 'set', setting: 'fourColour', value: 'on' } as const;
    this.#say(words.say('tip.fourColour'), { label: words.say('tip.fourColour.yes'), action });
    return true;
  }

  #note(value: string): void {
    this.#context.dispatch({ kind: 'set', setting: 'tipsSeen', value });
  }

  #say(text: string, ...buttons: Button[]): void {
    this.#context.dispatch(tell(text, { buttons, isAside: true }));
  }
}
