/** Words for the plan that the table points along: a hint's, or a better line from a review. */
import type { Notice, ShownPlan } from '#game';
import type { Advice } from '#solver';
import { listText } from '../language/lists.ts';
import { chanceText } from '../language/numbers.ts';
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
import { capitalised, gainsInWords, moveInWords, stagesInWords } from './remarks.ts';

/** A hint that comes sooner needs no word that it is coming. */
const PATIENCE_MILLIS = 200;

/** These explain the first move, when it passes over a card of its own suit. */
const EXCUSES = ['park', 'keepFor', 'keepForTwin', 'leaveFree'];

/** A move with no gain to its name is a puzzle's, or the one that "Where did I lose?" has found. */
export function reasonFor(words: Words, { gains, stages }: Advice): string {
  if (gains.length > 0) return capitalised(words, gainsInWords(words, gains));
  return words.say(stages.length > 0 ? 'hint.towardsGoal' : 'hint.winning');
}

/** The stages that are still to come, if the plan has several, or else its reason. */
function planInWords(words: Words, advice: Advice, step: number, isSpoken: boolean): string {
  if (advice.stages.length < 2) return reasonFor(words, advice);
  const left = advice.stages.filter(({ end }) => end > step);
  const first = capitalised(words, stagesInWords(words, left, isSpoken));
  const excuses = advice.gains.filter(({ kind }) => step === 0 && EXCUSES.includes(kind));
  return excuses.length > 0 ? words.say('plan.excused', { first, second: gainsInWords(words, excuses) }) : first;
}

/** For a small screen: the next stage and the last, and then the next alone; or else the first gain alone. Dots stand for what is left out. */
function planInBrief(words: Words, { stages, gains }: Advice, step: number): string[] {
  if (stages.length < 2) return gains.length > 1 ? [capitalised(words, gainsInWords(words, gains.slice(0, 1)))] : [];
  const [next, ...later] = stages.filter(({ end }) => end > step);
  if (!next) return [];
  const begun = capitalised(words, stagesInWords(words, [next]));
  const first = later.length > 1 ? `${begun}…` : begun;
  const second = stagesInWords(words, later.slice(-1));
  return second ? [words.say('stage.last', { first, second }), `${begun}…`] : [begun];
}

function asAlternative(words: Words, { chance, isNearTie }: Advice, reason: string, best: number): string {
  const values = {
    first: words.say('hint.other', { reason }),
    chance: chanceText(words, chance ?? 0),
    best: chanceText(words, best),
  };
  return words.say(isNearTie ? 'hint.nearTie' : 'hint.worse', values);
}

export function reasonForNone({ say }: Words, { isWon }: Notice & { kind: 'noHint' }): string {
  return say(isWon ? 'hint.won' : 'hint.none');
}

export class PlanTeller implements View {
  #context: Context;
  #wasPreviewing = false;
  #waiting = 0;
  /** That of the first hint, which is always shown before the others. */
  #bestChance = 0;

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
    const buttons: Button[] = [{ label: words.say('preview.stop'), action: 'stop-preview' }];
    if (mode.kind === 'reviewing') dispatch({ page: { kind: 'speak', text } });
    else dispatch(tell(words.say('preview.showing'), { spoken: text, buttons, closing: 'drop-hint' }));
  }

  #tellStep(advice: Advice, { source, step }: Notice & { kind: 'pointed' }, frame: Frame): void {
    const { words, dispatch } = this.#context;
    const { say } = words;
    const [move, steps, isReview] = [advice.moves[step], advice.moves.length, frame.mode.kind === 'reviewing'];
    // The bar of a review has its own words for a better line.
    if (!move || (isReview && source.kind !== 'hint')) return;
    const isOther = source.kind === 'hint' && source.place > 0;
    if (!isOther) this.#bestChance = advice.chance ?? 0;
    const inWords = (reason: string): string => {
      if (isOther && step === 0) return asAlternative(words, advice, reason, this.#bestChance);
      return steps > 1 ? say('plan.step', { reason, step: step + 1, steps }) : reason;
    };
    const buttons = this.#planButtons(steps - step > 1, steps > 1 && !isReview);
    const briefer = planInBrief(words, advice, step).map(inWords);
    dispatch(
      tell(inWords(planInWords(words, advice, step, false)), { briefer, buttons, closing: 'drop-hint', spoken: '' }),
    );
    const reason = inWords(planInWords(words, advice, step, true));
    const spoken = say('hint.spoken', { move: moveInWords(words, move), reason });
    dispatch({ page: { kind: 'speak', text: spoken, isAdded: happened(frame, 'played') } });
  }

  #planButtons(mayPreview: boolean, mayPlay: boolean): Button[] {
    const { say } = this.#context.words;
    const buttons: Button[] = mayPreview ? [{ label: say('preview'), action: 'preview', sign: MORE_ICONS.show }] : [];
    if (mayPlay) buttons.push({ label: say('plan.play'), action: 'play-plan', sign: MORE_ICONS.play });
    return buttons;
  }
}
