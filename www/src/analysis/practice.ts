/** Sets a player their own past mistakes, one at a time, and marks the answer. */

import type { Exercise } from '#records';
import { type Button, type Frame, happened, type LaterContext, type PageIntent, tell } from '../view.ts';
import type { SolverClient } from './client.ts';
import { faultInWords } from './remarks.ts';

type Request = PageIntent & { kind: 'practise' };

interface Task {
  request: Request;
  exercise: Exercise;
  /** The keys of the game that the exercise is played in, and of the one that the player has left for it. */
  save: string;
  ownGame: string;
  isAnswered: boolean;
  /** What is said, until the player goes on. */
  text: string;
  buttons: Button[];
}

export class Practice {
  #context: LaterContext;
  #client: SolverClient;
  #task: Task | undefined;
  #onTable = '';

  constructor(context: LaterContext, client: SolverClient) {
    [this.#context, this.#client] = [context, client];
  }

  begin(request: Request): void {
    const { records, words, dispatch } = this.#context;
    const exercise = records.exercise(request.game, request.suits, request.passed);
    const before = this.#task?.save === this.#onTable ? this.#task : undefined;
    const ownGame = before?.ownGame ?? this.#onTable;
    const save = exercise && dispatch({ kind: 'load', code: exercise.code })?.progress.key;
    if (!exercise || !save) {
      this.end();
      dispatch(tell(words.say('practice.none'), { isLasting: true }));
      return;
    }
    if (before) records.deleteGame(before.save);
    // Done is the way back.
    dispatch('decline-offer');
    const buttons = exercise.count > 1 ? [this.#next(request, 'practice.skip', 1)] : [];
    this.#task = { request, exercise, save, ownGame, isAnswered: false, text: words.say('practice.task'), buttons };
    this.#tell(this.#task);
    this.#task.text = words.say('practise', { count: exercise.count });
  }

  /** Goes back to the player's own game. */
  end(): void {
    const [task, { records, dispatch }] = [this.#task, this.#context];
    this.#task = undefined;
    if (task?.save !== this.#onTable) return;
    // The host page may hold the change of game back, and the exercise then stays among the saved games.
    if (dispatch({ kind: 'resume', key: task.ownGame })?.progress.key === task.ownGame) records.deleteGame(task.save);
  }

  draw(frame: Frame): void {
    const [task, { stage, dispatch }] = [this.#task, this.#context];
    this.#onTable = frame.progress.key;
    if (task?.save !== this.#onTable || frame.mode.kind !== 'playing') return;
    if (!task.isAnswered && happened(frame, 'turned', 'dealt', 'finished')) {
      task.isAnswered = true;
      this.#mark(task, frame).catch((cause) =>
        dispatch({ page: { kind: 'failed', cause, retry: { page: task.request } } }),
      );
    }
    if (happened(frame, 'played', 'undone', 'started') && stage.messages.hidden) this.#tell(task, '');
  }

  #tell({ text, buttons }: Task, spoken: string = text): void {
    const { words, dispatch } = this.#context;
    const done: Button = { label: words.say('done'), action: { page: { kind: 'endPractice' } } };
    dispatch(tell(text, { buttons: [...buttons, done], namesColumns: true, spoken }));
  }

  async #mark(task: Task, { progress }: Frame): Promise<void> {
    const { records, words, dispatch, signal } = this.#context;
    const [{ key, step }, code] = [task.exercise, records.linkCode(progress.key) ?? ''];
    const answer = await this.#client.ask(
      { question: 'coach', code, weights: progress.suits, difficulty: null },
      signal,
    );
    if (answer?.kind !== 'report' || this.#onTable !== progress.key) return;
    const [found] = answer.report.judgement?.lessons ?? [];
    const isOwn = progress.hints === 0;
    const lesson = records.markTry(key, step, found?.cost ?? 0, isOwn) ? undefined : found;
    const isLearned = !lesson && isOwn;
    if (isLearned) dispatch({ page: { kind: 'changed' } });
    task.text = lesson ? faultInWords(words, lesson.fault) : words.say('practice.right');
    task.buttons = [this.#next(task.request, 'practice.next', isLearned ? 0 : 1)];
    this.#tell(task);
  }

  #next(request: Request, label: 'practice.skip' | 'practice.next', passing: number): Button {
    return {
      label: this.#context.words.say(label),
      action: { page: { ...request, passed: request.passed + passing } },
    };
  }
}
