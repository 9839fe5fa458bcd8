/** The bar of an exercise: its task or its verdict, and its controls. The toolbar and the stock stay. */
import type { ExerciseView } from '#game';
import { h, setAttribute, setChildren, setText } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { dockTool, openDock } from '../shell/dock.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { labelTool } from '../shell/toolbar.ts';
import { type Context, type Frame, happened, tell, type View } from '../view.ts';
import { read } from './description.ts';
import { faultInWords, gainsInWords } from './remarks.ts';

interface Open {
  close(): void;
  update(exercise: ExerciseView, frame: Frame): void;
}

const STEPS = ['move', 'turn', 'run', 'deal', 'finish'] as const;

function verdictInWords(words: Words, { verdict, isLesson, place }: ExerciseView, { table }: Frame): string {
  const step = isLesson && STEPS[place - 1];
  switch (verdict.kind) {
    case 'preparing':
      return words.say('exercise.preparing');
    case 'open':
      if (!step) return words.say('practice.task');
      return words.say(table.stockHinted ? 'lesson.deal.now' : `lesson.${step}`);
    case 'missed':
      return words.say('lesson.missed');
    case 'right':
      return words.say(step ? `lesson.${step}.done` : 'practice.right');
    case 'wrong':
      return faultInWords(words, read(verdict.fault));
    case 'answered':
      return words.say('coach.better', { payoff: gainsInWords(words, read(verdict.answer).gains) });
  }
}

export class ExerciseBar implements View {
  #context: Context;
  #open: Open | undefined;
  #isUsingKeys = false;

  constructor(context: Context) {
    this.#context = context;
    const note = ({ type }: Event): void => {
      this.#isUsingKeys = type === 'keydown';
    };
    for (const type of ['keydown', 'pointerdown'])
      context.stage.root.addEventListener(type, note, { capture: true, signal: context.signal });
  }

  draw(frame: Frame): void {
    const { words, dispatch } = this.#context;
    if (frame.mode.kind === 'exercising') {
      this.#open ??= this.#build();
      this.#open.update(frame.mode.exercise, frame);
    } else {
      this.#open?.close();
      this.#open = undefined;
    }
    if (happened(frame, 'nothingToPractise')) dispatch(tell(words.say('practice.none'), { isLasting: true }));
  }

  #build(): Open {
    const context = this.#context;
    const { words } = context;
    const text = h('p', { part: 'message', role: 'status' });
    const again = dockTool(context, 'exercise.again', 'try-again');
    const answer = dockTool(context, 'exercise.answer', 'show-answer');
    const next = dockTool(context, 'practice.next', 'next-exercise');
    const leave = dockTool(context, 'done', 'leave');
    const [title, counter] = [h('strong'), h('small')];
    const heading = h('div', 'heading', title, ' ', counter);
    const closeDock = openDock(context, 'exercise', undefined, text, h('div', 'tools', again, answer, next, leave));
    context.stage.board.prepend(heading);
    let shownPlace = 0;
    const update = (exercise: ExerciseView, frame: Frame): void => {
      const { verdict, hasOthers, isLesson, place, count } = exercise;
      const said = verdictInWords(words, exercise, frame);
      const [isRight, isUnanswered] = [
        verdict.kind === 'right',
        verdict.kind === 'preparing' || verdict.kind === 'open',
      ];
      const isNews = said !== text.textContent;
      // Only a change, or a screen reader would say it again at every move.
      if (isNews) setChildren(text, h('span', '', said));
      setText(title, words.say(isLesson ? 'lesson' : 'exercise'));
      setText(counter, words.say('exercise.place', { place, all: count }));
      setAttribute(text, 'data-verdict', verdict.kind);
      setAttribute(text.parentElement ?? text, 'aria-label', title.textContent);
      again.disabled = frame.progress.cursor === 0 && isUnanswered;
      answer.disabled = verdict.kind === 'preparing';
      next.disabled = !hasOthers && !isRight;
      const isSkip = hasOthers && (isUnanswered || verdict.kind === 'missed');
      const onward = isLesson && !hasOthers ? 'begin' : isSkip ? 'practice.skip' : 'practice.next';
      labelTool(next, words.say(onward));
      setAttribute(leave.querySelector('path') ?? leave, 'd', isLesson ? MORE_ICONS.close : MORE_ICONS.done);
      labelTool(leave, words.say(isLesson ? 'lesson.leave' : 'done'));
      // The keyboard goes where the next press is wanted.
      if (place !== shownPlace || (isNews && isLesson && isUnanswered))
        context.dispatch({ page: { kind: 'focusTable' } });
      else if (isNews && isLesson && context.stage.shadow.activeElement)
        queueMicrotask(() => (isRight ? next : again).focus({ preventScroll: true }));
      // A live region is not read as it first appears.
      if (shownPlace === 0) context.dispatch({ page: { kind: 'speak', text: said } });
      if (isLesson && isNews && isUnanswered && this.#isUsingKeys)
        context.dispatch(tell(words.say('lesson.keys'), { isAside: true, waitsForMove: true }));
      shownPlace = place;
    };
    const close = (): void => {
      heading.remove();
      closeDock();
    };
    return { close, update };
  }
}
