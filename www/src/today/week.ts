/** What a daily win shows: its day marked on the week, the streak, a new medal, and when the next deal comes. */

import type { Calendar, Medal } from '#records';
import { button, h, icon } from '../dom.ts';
import { dateText, localDay } from '../language/dates.ts';
import type { Words } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Context } from '../view.ts';
import { dealOf } from './deals.ts';

const MINUTE_MILLIS = 60_000;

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
  const isThisWeek = day > today - 7;
  const last = isThisWeek ? Math.max(today, day) : day + 3;
  const mark = (one: number): HTMLElement => {
    const standing = standingOf(calendar, one);
    const label = words.say(`daily.${standing}`, { date: dateText(words, one, { dateStyle: 'long' }) });
    return h(
      'li',
      { 'data-day': standing, 'data-new': one === day },
      h(
        'small',
        { 'aria-hidden': 'true' },
        dateText(words, one, isThisWeek ? { weekday: 'narrow' } : { day: 'numeric' }),
      ),
      h('span', { role: 'img', 'aria-label': label }, standing === 'won' && icon(MORE_ICONS.done)),
    );
  };
  const medal = calendar.medals.find(({ earnedBy }) => earnedBy === day);
  const isOpen = (one: number): boolean => !['won', 'helped'].includes(standingOf(calendar, one));
  const isInStreak = day > (calendar.won.includes(today) ? today : today - 1) - calendar.streak;
  const mendsStreak = isOpen(today - 1) && calendar.won.includes(today - 2);
  const offer = (label: 'daily.play' | 'daily.mend', one: number): HTMLElement =>
    button({ class: 'pill', 'data-do': label }, () => dispatch(dealOf(one)), words.say(label));
  return h(
    'div',
    'week',
    h('ul', '', ...Array.from({ length: 7 }, (_, place) => mark(last - 6 + place))),
    h(
      'p',
      '',
      isInStreak && calendar.streak > 0 && h('strong', '', words.say('daily.inRow', { count: calendar.streak })),
      ' ',
      mayInvite && !isOpen(today) && h('span', '', untilTomorrow(words)),
    ),
    medal && h('p', '', h('strong', '', words.say('medal.earned')), ' ', medalBadge(words, medal)),
    mayInvite && (isOpen(today) ? offer('daily.play', today) : mendsStreak && offer('daily.mend', today - 1)),
  );
}
