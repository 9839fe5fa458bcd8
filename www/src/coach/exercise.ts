/** The bar of an exercise: its task or its verdict, and its controls. The toolbar and the stock stay. */
import type { ExerciseView, Verdict } from '#game';
import { h, setAttribute, setChildren } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { dockTool, openDock } from '../shell/dock.ts';
import { labelTool } from '../shell/toolbar.ts';
import { type Context, type Frame, happened, tell, type View } from '../view.ts';
import { read } from './description.ts';
import { faultInWords, gainsInWords } from './remarks.ts';

interface Open {
  close(): void;
  update(exercise: ExerciseView, frame: Frame): void;
}

function verdictInWords(words: Words, verdict: Verdict): string {
  switch (verdict.kind) {
    case 'preparing':
      return words.say('exercise.preparing');
    case 'open':
      return words.say('practice.task');
    case 'right':
      return words.say('practice.right');
    case 'wrong':
      return faultInWords(words, read(verdict.fault));
    case 'answered':
      return words.say('coach.better', { payoff: gainsInWords(words, read(verdict.answer).gains) });
  }
}

export class ExerciseBar implements View {
  #context: Context;
  #open: Open | undefined;

  constructor(context: Context) {
    this.#context = context;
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
    const tools = h('div', 'tools', again, answer, next, dockTool(context, 'done', 'leave'));
    const close = openDock(context, 'exercise', undefined, text, tools);
    context.dispatch({ page: { kind: 'focusTable' } });
    const update = ({ verdict, hasOthers }: ExerciseView, { progress }: Frame): void => {
      const said = verdictInWords(words, verdict);
      const isUnanswered = verdict.kind === 'preparing' || verdict.kind === 'open';
      // Only a change, or a screen reader would say it again at every move.
      if (said !== text.textContent) setChildren(text, h('span', '', said));
      setAttribute(text, 'data-verdict', verdict.kind);
      setAttribute(text, 'data-title', words.say('exercise'));
      again.disabled = progress.cursor === 0 && isUnanswered;
      answer.disabled = verdict.kind === 'preparing';
      next.disabled = !hasOthers && verdict.kind !== 'right';
      labelTool(next, words.say(isUnanswered && hasOthers ? 'practice.skip' : 'practice.next'));
    };
    return { close, update };
  }
}
