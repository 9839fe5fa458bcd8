/** Help from the solver that sees every card: "Can I win?", rescue, "Show me", Auto-finish and winnable deals. */

import type { Frame, Table } from '#game';
import type { Answer, Question } from '#solver';
import { happened } from '../notices.ts';
import type { Action } from '../shell/toast.ts';
import type { TextKey } from '../text.ts';
import type { Extras } from './index.ts';

export class Adviser {
  #extras: Extras;
  #watched: { signal: AbortSignal; answer: Promise<Answer | undefined> } | undefined;
  #patience: AbortController | undefined;
  #dealSearch: { rules: string; search: AbortController } | undefined;

  constructor(extras: Extras) {
    this.#extras = extras;
  }

  onFrame(frame: Frame): void {
    this.#watch(frame);
    this.#findSpareDeal(frame);
  }

  async check(): Promise<void> {
    const { game } = this.#extras;
    if (game.frame.state.status === 'won' || game.frame.progress.reviewing) return;
    const answer = await this.#consult('check', 'check.thinking');
    if (!answer) return;
    const isWinnable = answer.finding === 'winnable';
    const offer = isWinnable ? game.has('show') && this.#action('show', 'show-here') : this.#wayBack();
    this.#tell(`check.${answer.finding}`, offer);
  }

  async rescue(): Promise<void> {
    const { game } = this.#extras;
    const answer = await this.#consult('rescue', 'rescue.thinking');
    if (!answer) return;
    const target = answer.chart?.winnableTo ?? (game.frame.progress.proven ? 0 : null);
    if (target === null)
      return this.#tell(
        answer.chart?.lostFrom === 0 ? 'rescue.never' : 'rescue.none',
        game.has('new') && this.#action('new', 'new'),
      );
    const count = game.frame.progress.cursor - target;
    game.act((table: Table): void => table.goTo(target));
    this.#tell(count ? 'rescue.done' : 'check.winnable', game.has('show') && this.#action('show', 'show-here'), count);
  }

  async show(isFromStart: boolean): Promise<void> {
    const { game, playback } = this.#extras;
    const answer = await this.#consult(isFromStart ? 'showFromStart' : 'showFromHere', 'show.thinking');
    if (!answer) return;
    if (answer.finding !== 'winnable') return this.#tell(`check.${answer.finding}`, !isFromStart && this.#wayBack());
    const { cursor, reviewing } = game.frame.progress;
    if (isFromStart && (cursor > 0 || reviewing)) game.act((table: Table): void => table.restartToWatch());
    game.act((table: Table): void => {
      table.markAssisted();
      table.layOut(answer.moves);
    });
    game.shell.toast.hide();
    playback.demonstrate();
  }

  async finish(): Promise<void> {
    const { game, playback, positionSignal } = this.#extras;
    const answer = await this.#watched?.answer;
    if (!answer?.canFinish || positionSignal.aborted) return;
    game.act((table: Table): unknown => table.layOut(answer.moves));
    playback.finish();
  }

  /** Asks a question whose answer comes from hidden cards, and says so. */
  async #consult(question: Question, waiting: TextKey): Promise<Answer | undefined> {
    const { game, solver, positionSignal } = this.#extras;
    const { say } = game.words;
    this.#patience?.abort();
    const patience = new AbortController();
    this.#patience = patience;
    positionSignal.addEventListener('abort', (): void => patience.abort(), { signal: patience.signal });
    const cancel = { label: say('cancel'), run: (): void => patience.abort() };
    game.shell.toast.show(`${say(waiting)} ${say('peeks')}`, { actions: [cancel] });
    const answer = await solver.ask(question, patience.signal);
    patience.abort();
    if (answer && game.frame.state.status !== 'won') game.act((table: Table): void => table.markAssisted());
    return answer;
  }

  #tell(key: TextKey, action: Action | false, count: number = 0): void {
    const { words, shell } = this.#extras.game;
    shell.toast.show(`${words.say(key, { count })} ${words.say('peeked')}`, { actions: action ? [action] : [] });
  }

  #wayBack(): Action | false {
    return this.#extras.game.frame.state.canUndo && this.#action('rescue', 'rescue');
  }

  #action(label: TextKey, command: string): Action {
    const { game } = this.#extras;
    return { label: game.words.say(label), run: (): void => game.run(command) };
  }

  /** Once the stock is gone, looks after each move for a game that is over or clearly won. */
  #watch({ state, progress }: Frame): void {
    const { game, solver, playback, positionSignal: signal } = this.#extras;
    if (this.#watched?.signal === signal) return;
    if (state.stock > 0 || state.status !== 'playing' || progress.reviewing || playback.isPlaying) {
      this.#watched = undefined;
      game.shell.enable('finish', false);
      return;
    }
    const watched = { signal, answer: Promise.resolve<Answer | undefined>(undefined) };
    this.#watched = watched;
    void game.withExtras(async (): Promise<void> => {
      watched.answer = solver.ask('watch', signal);
      const answer = await watched.answer;
      if (!answer) return;
      game.shell.enable('finish', answer.canFinish);
      if (answer.finding === 'unwinnable') game.ending.declareHopeless();
    });
  }

  #findSpareDeal(frame: Frame): void {
    const { state } = frame;
    const { game, solver } = this.#extras;
    const rules = [state.game, state.suits, state.relaxed].join();
    const isNewGame = happened(frame, 'started');
    if (this.#dealSearch?.rules === rules && !(isNewGame && this.#dealSearch.search.signal.aborted)) return;
    this.#dealSearch?.search.abort();
    const search = new AbortController();
    this.#dealSearch = { rules, search };
    if (!game.ask((table: Table): boolean => table.wantsSpareDeal())) {
      search.abort();
      return;
    }
    const offer = (answer: Answer | undefined): void =>
      game.ask((table: Table): void => table.offerSpareDeal(answer?.deal ?? ''));
    // Without a spare the built-in pool serves, so a failure here is not worth a message.
    solver
      .ask('newDeal', search.signal)
      .then(offer, (): void => undefined)
      .finally((): void => search.abort());
  }
}
