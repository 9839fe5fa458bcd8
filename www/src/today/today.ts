/** Invites a returning player to today's deal: in words on a fresh table, and by a mark on the menu in mid-game. */

import type { Records } from '#records';
import { setAttribute } from '../dom.ts';
import { localDay } from '../language/dates.ts';
import { type Context, type Frame, happened, type Preferences, tell, type View } from '../view.ts';
import { todaysDeal } from './deals.ts';
import { standingOf } from './week.ts';

export function mayInviteToToday({ controls, settings }: Preferences): boolean {
  return settings.invitations === 'on' && controls.includes('today') && controls.includes('daily');
}

export class Today implements View {
  #context: Context;
  #records: Records;
  #latest: { frame: Frame; preferences: Preferences } | undefined;
  /** The day on which the player was last greeted. */
  #greeted: number | undefined;
  #drawn = '';

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
    // A phone may keep the page for days.
    const comeBack = (): void => this.#latest && this.#invite(this.#latest.frame, this.#latest.preferences);
    document.addEventListener('visibilitychange', () => document.hidden || comeBack(), { signal: context.signal });
  }

  draw(frame: Frame, preferences: Preferences): void {
    this.#latest = { frame, preferences };
    const drawn = [mayInviteToToday(preferences), localDay(), frame.progress.key].join();
    if (drawn !== this.#drawn || happened(frame, 'won')) this.#invite(frame, preferences);
    this.#drawn = drawn;
  }

  #invite({ progress, mode }: Frame, preferences: Preferences): void {
    const { stage, words, dispatch, rivals } = this.#context;
    const today = localDay();
    const isArrival = this.#greeted !== today;
    this.#greeted = today;
    // A first visitor has enough to take in.
    const isReturning = mayInviteToToday(preferences) && progress.daily !== today && this.#records.hasResults();
    const calendar = isReturning ? this.#records.calendar(today) : undefined;
    const isWaiting = calendar !== undefined && standingOf(calendar, today) === 'open';
    setAttribute(stage.root, 'data-today', isWaiting);
    const menu = stage.board.querySelector('[data-action=menu]');
    if (menu) setAttribute(menu, 'aria-description', isWaiting && words.say('today.waits'));
    const isBetweenGames = !progress.isBegun || progress.status === 'won';
    if (
      !isWaiting ||
      !isArrival ||
      !isBetweenGames ||
      mode.kind !== 'playing' ||
      rivals.challenge ||
      !stage.messages.hidden
    )
      return;
    const text = calendar.streak > 0 ? words.say('today.streak', { count: calendar.streak }) : words.say('today.waits');
    dispatch(tell(text, { buttons: [{ label: words.say('begin'), action: todaysDeal() }], isAside: true }));
  }
}
