/** Words for the plan that the table points along: a hint's, or a better line from a review. */
import type { Notice, ShownPlan } from '#game';
import type { Advice } from '#solver';
import { listText } from '../language/lists.ts';
import type { Words } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import {
  type Button,
  type Context,
  type Frame,
  happened,
  type PageIntent,
  type Preferences,
  tell,
  type View,
} from '../view.ts';
import { read } from './description.ts';
import { moveInWords, payoffInWords } from './remarks.ts';

/** A hint that comes sooner needs no word that it is coming. */
const PATIENCE_MILLIS = 200;

export function reasonFor(words: Words, advice: Advice): string {
  return advice.gains.length > 0 ? payoffInWords(words, advice.gains) : words.say('hint.winning');
}

export function reasonForNone({ say }: Words, { isWon }: Notice & { kind: 'noHint' }): string {
  return say(isWon ? 'hint.won' : 'hint.none');
}

export class PlanTeller implements View {
  #context: Context;
  #wasPreviewing = false;
  #waiting = 0;

  constructor(context: Context) {
    this.#context = context;
    context.signal.addEventListener('abort', () => clearTimeout(this.#waiting));
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'asking' && intent.question === 'hints') this.#expect(intent.until);
    if (intent.kind === 'failed') clearTimeout(this.#waiting);
  }

  draw(frame: Frame, { controls }: Preferences): void {
    const { words, dispatch } = this.#context;
    const { plan, progress } = frame;
    if (plan && progress.isPreviewing && !this.#wasPreviewing) this.#tellPreview(plan, frame);
    this.#wasPreviewing = progress.isPreviewing;
    for (const notice of frame.notices) {
      if (notice.kind === 'pointed' && plan) this.#tellStep(read(plan.advice), notice, frame);
      if (notice.kind === 'hintDropped') dispatch({ page: { kind: 'tell', message: undefined } });
      if (notice.kind !== 'noHint' || notice.isWon) continue;
      const mayCheck = controls.includes('check') && frame.mode.kind !== 'exercising';
      const buttons: Button[] = mayCheck ? [{ label: words.say('check'), action: 'check' }] : [];
      dispatch(tell(reasonForNone(words, notice), { buttons }));
    }
  }

  /** Says that a hint is coming, unless `until` is aborted first. */
  #expect(until: AbortSignal): void {
    const { words, dispatch } = this.#context;
    const buttons: Button[] = [{ label: words.say('cancel'), action: 'drop-hint' }];
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => {
      if (!until.aborted) dispatch(tell(words.say('hint.thinking'), { buttons, closing: 'drop-hint' }));
    }, PATIENCE_MILLIS);
  }

  #tellPreview({ advice, step }: ShownPlan, { mode }: Frame): void {
    const { words, dispatch } = this.#context;
    const moves = read(advice)
      .moves.slice(step)
      .map((move) => moveInWords(words, move));
    const text = words.say('preview.spoken', { moves: listText(words, moves) });
    const buttons: Button[] = [{ label: words.say('preview.stop'), action: 'sync' }];
    if (mode.kind === 'reviewing') dispatch({ page: { kind: 'speak', text } });
    else dispatch(tell(words.say('preview.showing'), { spoken: text, buttons, closing: 'drop-hint' }));
  }

  #tellStep(advice: Advice, { source, step }: Notice & { kind: 'pointed' }, frame: Frame): void {
    const { words, dispatch } = this.#context;
    const { say } = words;
    const [move, steps, isReview] = [advice.moves[step], advice.moves.length, frame.mode.kind === 'reviewing'];
    // The bar of a review has its own words for a better line.
    if (!move || (isReview && source.kind !== 'hint')) return;
    const reason = reasonFor(words, advice);
    const counted = steps > 1 ? say('plan.step', { reason, step: step + 1, steps }) : reason;
    const isOther = source.kind === 'hint' && source.place > 0 && step === 0;
    const buttons = steps - step > 1 ? this.#planButtons(!isReview) : [];
    const text = isOther ? say('hint.other', { reason: counted }) : counted;
    dispatch(tell(text, { buttons, closing: 'drop-hint', spoken: '' }));
    const spoken = say('hint.spoken', { move: moveInWords(words, move), reason: counted });
    dispatch({ page: { kind: 'speak', text: spoken, isAdded: happened(frame, 'played') } });
  }

  #planButtons(mayPlay: boolean): Button[] {
    const { say } = this.#context.words;
    const buttons: Button[] = [{ label: say('preview'), action: 'preview', sign: MORE_ICONS.show }];
    if (mayPlay) buttons.push({ label: say('plan.play'), action: 'play-plan', sign: MORE_ICONS.play });
    return buttons;
  }
}
