/** Sets a player their own past mistakes, one at a time, and marks the answer. */

import type { Exercise } from '#records';
import { type Button, type Frame, happened, type LaterContext, type PageIntent, tell } from '../view.ts';
import type { SolverClient } from './client.ts';
import { faultInWords } from './remarks.ts';

type Request = PageIntent & { kind: 'practise' };

export class Practice {
  #context: LaterContext;
  #client: SolverClient;
  /** `save` is the key of the game that the exercise is played in. */
  #set: { request: Request; exercise: Exercise; save: string; isAnswered: boolean } | undefined;
  #onTable = '';

  constructor(context: LaterContext, client: SolverClient) {
    [this.#context, this.#client] = [context, client];
  }

  begin(request: Request): void {
    const { records, words, dispatch } = this.#context;
    const [before, exercise] = [this.#set?.save, records.exercise(request.game, request.suits, request.passed)];
    const wasOnTable = before === this.#onTable;
    const save = exercise && dispatch({ kind: 'load', code: exercise.code })?.progress.key;
    if (!exercise || !save) {
      dispatch(tell(words.say('practice.none'), { isLasting: true }));
      return;
    }
    if (before && wasOnTable) {
      records.deleteGame(before);
      dispatch('sync');
    }
    this.#set = { request, exercise, save, isAnswered: false };
    const buttons = exercise.count > 1 ? [this.#next(request, 'practice.skip', 1)] : [];
    dispatch(tell(words.say('practice.task'), { buttons }));
  }

  draw(frame: Frame): void {
    const set = this.#set;
    this.#onTable = frame.progress.key;
    if (set?.save !== frame.progress.key || set.isAnswered || !happened(frame, 'turned', 'dealt', 'finished')) return;
    set.isAnswered = true;
    this.#mark(set.request, set.exercise, frame).catch((cause) => {
      this.#context.dispatch({ page: { kind: 'failed', cause, retry: { page: set.request } } });
    });
  }

  async #mark(request: Request, { key, step }: Exercise, { progress }: Frame): Promise<void> {
    const { records, words, dispatch, signal } = this.#context;
    const ask = {
      question: 'coach',
      code: records.linkCode(progress.key) ?? '',
      weights: progress.suits,
      difficulty: null,
    } as const;
    const answer = await this.#client.ask(ask, signal);
    if (answer?.kind !== 'report' || this.#onTable !== progress.key) return;
    const [found] = answer.report.judgement?.lessons ?? [];
    const isOwn = progress.hints === 0;
    const lesson = records.markTry(key, step, found?.cost ?? 0, isOwn) ? undefined : found;
    const isLearned = !lesson && isOwn;
    if (isLearned) dispatch({ page: { kind: 'changed' } });
    const next = this.#next(request, 'practice.next', isLearned ? 0 : 1);
    const buttons: Button[] = lesson ? [{ label: words.say('review'), action: 'review' }, next] : [next];
    dispatch(
      tell(lesson ? faultInWords(words, lesson.fault) : words.say('practice.right'), { buttons, namesColumns: true }),
    );
  }

  #next(request: Request, label: 'practice.skip' | 'practice.next', passing: number): Button {
    return {
      label: this.#context.words.say(label),
      action: { page: { ...request, passed: request.passed + passing } },
    };
  }
}
