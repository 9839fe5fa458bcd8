/** Words for the plan that the table points along: a hint's, or a better line from a review. */

import type { Notice, Source } from '#game';
import type { Answer, Described, Gain, Stage } from '#solver';
import { listText } from '../language/lists.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { type Button, type Context, type Frame, type Look, tell } from '../view.ts';
import { JOINER, moveInWords, payoffInWords } from './remarks.ts';

interface Plan {
  moves: Described[];
  gains: Gain[];
  stops?: number[];
  stages?: Stage[];
}

/** A hint that comes sooner needs no word that it is coming. */
const PATIENCE_MILLIS = 200;
/** On a phone, longer labels would squeeze the plan's words into a tower over the cards. */
const LETTERS_BESIDE_A_PLAN = 14;

export class PlanTeller {
  #context: Context;
  #plans: Record<Source['kind'], Plan[]> = { hint: [], lesson: [], keyMove: [] };
  /** The moves still to come of the plan last pointed along. */
  #rest: Described[] = [];
  #wasPreviewing = false;
  #waiting = 0;

  constructor(context: Context) {
    this.#context = context;
    context.signal.addEventListener('abort', () => clearTimeout(this.#waiting));
  }

  learn(answer: Answer): void {
    if (answer.kind === 'hints') this.#plans.hint = answer.hints;
    if (answer.kind === 'report' && answer.report.judgement)
      this.#plans.lesson = answer.report.judgement.lessons.map(({ better, gains }) => ({ moves: better, gains }));
    if (answer.kind === 'chart' && answer.chart.winning)
      this.#plans.keyMove = [{ moves: [answer.chart.winning], gains: [] }];
  }

  /** Says that a hint is coming, unless `until` is aborted first. */
  expect(until: AbortSignal): void {
    const { words, dispatch } = this.#context;
    const buttons: Button[] = [{ label: words.say('cancel'), action: 'drop-hint' }];
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => {
      if (!until.aborted) dispatch(tell(words.say('hint.thinking'), { buttons, closing: 'drop-hint' }));
    }, PATIENCE_MILLIS);
  }

  stopExpecting(): void {
    clearTimeout(this.#waiting);
  }

  draw(frame: Frame, { controls }: Look): void {
    const { words, dispatch } = this.#context;
    const { say } = words;
    if (frame.progress.isPreviewing && !this.#wasPreviewing) this.#tellPreview(frame);
    this.#wasPreviewing = frame.progress.isPreviewing;
    for (const notice of frame.notices) {
      if (notice.kind === 'pointed') this.#tellStep(notice, frame);
      if (notice.kind === 'hintDropped') dispatch({ page: { kind: 'tell', message: undefined } });
      if (notice.kind !== 'noHint') continue;
      const reason = say(notice.isWon ? 'hint.won' : 'hint.none');
      const buttons: Button[] = controls.includes('check') ? [{ label: say('check'), action: 'check' }] : [];
      if (!notice.isWon) dispatch(tell(reason, { buttons }));
      dispatch({ page: { kind: 'advised', hint: { move: null, reason, plan: [] } } });
    }
  }

  #tellPreview({ mode }: Frame): void {
    const { words, dispatch } = this.#context;
    const text = words.say('preview.spoken', {
      moves: listText(
        words,
        this.#rest.map((move) => moveInWords(words, move)),
      ),
    });
    const buttons: Button[] = [{ label: words.say('preview.stop'), action: 'sync' }];
    if (mode.kind === 'reviewing') dispatch({ page: { kind: 'speak', text } });
    else dispatch(tell(words.say('preview.showing'), { spoken: text, buttons, closing: 'drop-hint' }));
  }

  #tellStep({ source, step }: Notice & { kind: 'pointed' }, { mode, notices }: Frame): void {
    const { words, dispatch } = this.#context;
    const { say } = words;
    const place = 'place' in source ? source.place : 0;
    const plan = this.#plans[source.kind][place];
    const move = plan?.moves[step];
    if (!plan || !move) return;
    this.#rest = plan.moves.slice(step);
    const steps = plan.moves.length;
    const owners = this.#ownersReason(plan, step);
    const reason = owners ?? (plan.gains.length > 0 ? payoffInWords(words, plan.gains) : say('hint.winning'));
    const texts = plan.moves
      .slice(
        step,
        plan.stops?.find((stop) => stop > step),
      )
      .map(({ text }) => text);
    // The bar of a review has its own words for a better line.
    if (mode.kind !== 'reviewing' || source.kind === 'hint') {
      const counted = steps > 1 && !owners ? say('plan.step', { reason, step: step + 1, steps }) : reason;
      const text = source.kind === 'hint' && place > 0 && step === 0 ? say('hint.other', { reason: counted }) : counted;
      const buttons = steps - step > 1 ? this.#planButtons(mode.kind !== 'reviewing') : [];
      dispatch(tell(text, { buttons, closing: 'drop-hint', namesColumns: true, spoken: '' }));
      const spoken = say('hint.spoken', { move: moveInWords(words, move), reason: counted });
      dispatch({ page: { kind: 'speak', text: spoken, isAdded: notices.some(({ kind }) => kind === 'played') } });
    }
    dispatch({
      page: { kind: 'advised', hint: { move: move.text, reason: reason.replaceAll(JOINER, ''), plan: texts } },
    });
  }

  #planButtons(mayPlay: boolean): Button[] {
    const { say } = this.#context.words;
    const buttons: Button[] = [{ label: say('preview'), action: 'preview', sign: MORE_ICONS.show }];
    if (mayPlay) buttons.push({ label: say('plan.play'), action: 'play-plan', sign: MORE_ICONS.play });
    const letters = buttons.reduce((sum, { label }) => sum + label.length, 0);
    return letters > LETTERS_BESIDE_A_PLAN ? buttons : buttons.map(({ label, action }) => ({ label, action }));
  }

  /** An owner who has reworded the first release's reasons, and not these, keeps their own words. */
  #ownersReason({ stages, gains }: Plan, step: number): string | undefined {
    const { words } = this.#context;
    const stage = stages?.[step];
    if (!stage || gains.some(({ kind }) => words.replacement(`gain.${kind}`))) return undefined;
    const { goal, subject } = stage;
    const values = { ...stage, suit: words.suit(subject), card: words.card(subject), column: subject };
    return words.replacement(stage.steps > 1 ? `step.${goal}` : `hint.${goal}`, values);
  }
}
