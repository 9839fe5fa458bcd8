/** The bar of an exercise: its task or its verdict, and its controls. The toolbar and the stock stay. */
import type { ExerciseView } from '#game';
import { h, setAttribute, setChildren, setText } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { PuzzleTeller } from '../puzzles/puzzle-teller.ts';
import { dockTool, openDock } from '../shell/dock.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { labelTool } from '../shell/toolbar.ts';
import { type Context, type Frame, happened, tell, type View } from '../view.ts';
import { read } from './description.ts';
import { faultInWords } from './faults.ts';
import { ideaInWords } from './remarks.ts';

interface Open {
  kind: ExerciseView['kind'];
  close(): void;
  update(exercise: ExerciseView, frame: Frame): void;
}

const STEPS = ['move', 'turn', 'run', 'deal', 'finish'] as const;

function verdictInWords(words: Words, { verdict, kind, place }: ExerciseView, { table }: Frame): string {
  const step = kind === 'lesson' && STEPS[place - 1];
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
      return words.say('coach.better', { payoff: ideaInWords(words, read(verdict.answer)) });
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
    const exercise = frame.mode.kind === 'exercising' ? frame.mode.exercise : undefined;
    if (exercise?.kind !== this.#open?.kind) {
      this.#open?.close();
      this.#open = exercise && this.#build(exercise.kind);
    }
    if (exercise) this.#open?.update(exercise, frame);
    if (happened(frame, 'nothingToPractise')) dispatch(tell(words.say('practice.none'), { isLasting: true }));
  }

  #build(kind: ExerciseView['kind']): Open {
    const context = this.#context;
    const { words, puzzles, stage } = context;
    const [isLesson, isPuzzle] = [kind === 'lesson', kind === 'puzzle'];
    const text = h('p', { part: 'message', role: 'status' });
    const again = dockTool(context, 'exercise.again', 'try-again');
    const answer = dockTool(context, 'exercise.answer', 'show-answer');
    const next = dockTool(context, 'practice.next', () =>
      context.dispatch(isPuzzle ? { page: { kind: 'puzzles', level: puzzles.level } } : 'next-exercise'),
    );
    const more = isPuzzle && dockTool(context, 'rating', { page: { kind: 'panel', name: 'rating' } });
    const leave = dockTool(context, 'done', 'leave');
    const [title, counter] = [h('strong'), h('small')];
    const heading = h('div', 'heading', title, ' ', counter);
    const closeDock = openDock(
      context,
      'exercise',
      undefined,
      text,
      h('div', 'tools', again, answer, next, more, leave),
    );
    stage.board.prepend(heading);
    setAttribute(stage.root, 'data-exercise', kind);
    let shownPlace = 0;
    const teller = new PuzzleTeller(context);
    const update = (exercise: ExerciseView, frame: Frame): void => {
      const { verdict, count } = exercise;
      const puzzle = isPuzzle ? puzzles.latest : undefined;
      const [place, hasOthers] = [puzzle?.number ?? exercise.place, isPuzzle || exercise.hasOthers];
      const told = puzzle && teller.tell(exercise, puzzle, frame);
      const said = told?.text ?? verdictInWords(words, exercise, frame);
      const [isRight, isUnanswered] = [
        verdict.kind === 'right',
        verdict.kind === 'preparing' || verdict.kind === 'open',
      ];
      const isNews = said !== text.textContent;
      // Only a change, or a screen reader would say it again at every move.
      if (isNews) setChildren(text, h('span', '', said));
      setText(title, words.say(puzzle ? 'puzzle.number' : isLesson ? 'lesson' : 'exercise', { place }));
      setText(counter, told?.standing ?? words.say('exercise.place', { place, all: count }));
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
      if (isNews && verdict.kind === 'answered') context.dispatch({ page: { kind: 'tell', message: undefined } });
      // A live region is not read as it first appears.
      if (shownPlace === 0 || (isPuzzle && !isNews && place !== shownPlace))
        context.dispatch({ page: { kind: 'speak', text: said } });
      if (isLesson && isNews && isUnanswered && this.#isUsingKeys)
        context.dispatch(tell(words.say('lesson.keys'), { isAside: true, waitsForMove: true }));
      shownPlace = place;
    };
    const close = (): void => {
      heading.remove();
      setAttribute(stage.root, 'data-exercise', false);
      closeDock();
    };
    return { kind, close, update };
  }
}
