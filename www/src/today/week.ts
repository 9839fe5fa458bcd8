/** What a daily win shows: its day marked on the week, the streak, a new medal, and when the next deal comes. */

import type { Calendar, Medal } from '#records';
import { button, h, icon } from '../dom.ts';
import { dateText, localDay } from '../language/dates.ts';
import type { Words } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Action, Context } from '../view.ts';

const MINUTE_MILLIS = 60_000;

export function todaysDeal(): Action {
  return { kind: 'newGame', deal: { daily: String(localDay()) } };
}

export function standingOf(calendar: Calendar, day: number): 'won' | 'helped' | 'tried' | 'open' {
  return (['won', 'helped', 'tried'] as const).find((list) => calendar[list].includes(day)) ?? 'open';
}

export function medalBadge(words: Words, { metal, month }: Medal): HTMLElement {
  const text = words.say(`medal.${metal}`, { month: dateText(words, month, { month: 'long', year: 'numeric' }) });
  return h('span', { class: 'medal', 'data-metal': metal }, icon(MORE_ICONS.medal), text);
}

function untilTomorrow({ say }: Words): string {
  const now = new Date();
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / MINUTE_MILLIS);
  return say(minutes < 60 ? 'daily.next.minutes' : 'daily.next', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}

/** `day` is the one whose deal was won. Without `mayInvite` it says nothing of other deals. */
export function weekOfWin(
  { words, dispatch }: Context,
  calendar: Calendar,
  day: number,
  mayInvite: boolean,
): HTMLElement {
  const today = localDay();
  const last = day > today - 7 ? Math.max(today, day) : day + 3;
  const mark = (one: number): HTMLElement => {
    const standing = standingOf(calendar, one);
    const label = words.say(`daily.${standing}`, { date: dateText(words, one, { dateStyle: 'long' }) });
    return h(
      'li',
      { 'data-day': standing, 'data-new': one === day },
      h('small', { 'aria-hidden': 'true' }, dateText(words, one, { weekday: 'narrow' })),
      h('span', { role: 'img', 'aria-label': label }, standing === 'won' && icon(MORE_ICONS.done)),
    );
  };
  const medal = calendar.medals.find(({ earnedBy }) => earnedBy === day);
  const isOpen = !['won', 'helped'].includes(standingOf(calendar, today));
  const play = (): unknown => dispatch(todaysDeal());
  return h(
    'div',
    'week',
    h('ul', '', ...Array.from({ length: 7 }, (_, place) => mark(last - 6 + place))),
    h(
      'p',
      '',
      calendar.streak > 0 && h('strong', '', words.say('daily.inRow', { count: calendar.streak }), ' '),
      mayInvite && !isOpen && untilTomorrow(words),
    ),
    medal && medalBadge(words, medal),
    mayInvite && isOpen && button({ class: 'pill', 'data-do': 'daily.play' }, play, words.say('daily.play')),
  );
}
