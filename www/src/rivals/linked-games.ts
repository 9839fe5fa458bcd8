/** Opens what the page's address carries: a game to review, a friend's challenge, their answer, or a puzzle. */

import type { Records } from '#records';
import { clashInAddress, clearAddress, gameInAddress } from '../element/address.ts';
import { isOffered } from '../panels/widgets.ts';
import { type Context, type Frame, type PageIntent, type Preferences, tell, type View } from '../view.ts';
import { refuseLink } from './bad-link.ts';

export class LinkedGames implements View {
  #context: Context;
  #latest: { frame: Frame; preferences: Preferences } | undefined;

  constructor(context: Context) {
    this.#context = context;
    addEventListener('hashchange', () => this.#open(), { signal: context.signal });
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { words, dispatch } = this.#context;
    const isFirst = !this.#latest;
    this.#latest = { frame, preferences };
    for (const notice of frame.notices)
      if (notice.kind === 'badLink') refuseLink(this.#context, words.say(`link.${notice.problem}`));
    if (!isFirst || !preferences.readsUrl) return;
    const name = clashInAddress();
    if (name) dispatch(tell(words.say('link.twice', { name }), { isLasting: true }));
    this.#open();
  }

  #open(): void {
    const { records, dispatch } = this.#context;
    const [, kind, code = ''] = (this.#latest?.preferences.readsUrl && gameInAddress()) || [];
    if (!kind) return;
    if (kind.toLowerCase() === 'review') dispatch({ kind: 'reviewLink', code });
    else if (kind.toLowerCase() === 'puzzle') this.#openPuzzle(code);
    else
      records.get().then(
        (loaded) => this.#accept(loaded, code, kind.toLowerCase() === 'answer'),
        (cause) => dispatch({ page: { kind: 'failed', cause, retry: { page: { kind: 'retry' } } } }),
      );
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'retry' && !this.#context.records.value) this.#open();
  }

  #openPuzzle(code: string): void {
    const { words, dispatch } = this.#context;
    if (!this.#latest?.preferences.controls.includes('puzzles')) refuseLink(this.#context, words.say('link.noPuzzles'));
    else if (!/^\d{1,9}$/.test(code)) refuseLink(this.#context, words.say('link.damaged'));
    else dispatch({ page: { kind: 'puzzles', number: Number(code) } });
  }

  #accept(records: Records, code: string, isAnswer: boolean): void {
    const { words, dispatch } = this.#context;
    const { problem, deal } = records.readChallenge(code, isAnswer);
    const latest = this.#latest;
    if (!latest) return;
    const onTable = latest.frame.progress;
    const isAllowed =
      deal && isOffered(latest, deal) && [...latest.preferences.games, onTable.game].includes(deal.game);
    if (!isAllowed) {
      refuseLink(this.#context, words.say(`link.${problem ?? 'notOffered'}`));
      return;
    }
    dispatch('sync');
    const key = records.acceptChallenge(code, onTable.key);
    clearAddress('game');
    dispatch(key && key !== onTable.key ? { kind: 'resume', key } : 'leave');
    dispatch({ page: { kind: 'changed' } });
    dispatch({ page: { kind: 'rivalKnown', answered: isAnswer ? key : undefined } });
  }
}
