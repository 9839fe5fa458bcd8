/** The calendar of daily deals. */

import type { Calendar, Records } from '#records';
import { button, h, icon, setChildren } from '../dom.ts';
import { dateLocale, dateOf, dateText, dayOf, FIRST_DAILY_YEAR, localDay } from '../language/dates.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { medalBadge, standingOf } from '../today/week.ts';
import type { Action } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import { figure, suitRadios, tableButton } from './widgets.ts';

/** The 5th of January 1970. */
const A_MONDAY = 4;

/** For Firefox, which cannot say where the week begins on Sunday. */
const SUNDAY_FIRST = /-(US|CA|MX|BR|PT|CO|PE|JP|KR|TW|HK|IN|PH|IL|SA|ZA)\b/;

/** Days from a Monday to the first day of the week. */
function weekStart(locale: string): number {
  type Week = { firstDay: number };
  const known: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(locale);
  const guess = SUNDAY_FIRST.test(known.maximize().baseName) ? 7 : 1;
  return ((known.getWeekInfo?.() ?? known.weekInfo)?.firstDay ?? guess) - 1;
}

export function dailyPanel(context: PanelContext, records: Records): Panel {
  const { words, frame, preferences } = context;
  const { say } = words;
  const monthOf = (day: number): number =>
    (dateOf(day).getUTCFullYear() - FIRST_DAILY_YEAR) * 12 + dateOf(day).getUTCMonth();
  const firstWeekday = A_MONDAY + weekStart(dateLocale(words));
  let today = localDay();
  let [suits, month] = [frame.progress.suits, monthOf(today)];
  const [figures, heading, days] = [h('dl', 'figures'), h('h3', { 'aria-live': 'polite' }), h('div', 'calendar')];

  const shelf = h('ul', { class: 'shelf', 'aria-label': say('daily.medals') });

  const dailyDeal = (day: number): Action => ({ kind: 'newGame', deal: { suits: String(suits), daily: String(day) } });

  const dayButton = (day: number, calendar: Calendar): HTMLElement => {
    const result = standingOf(calendar, day);
    const play = (): void => {
      context.close();
      context.dispatch(dailyDeal(day));
    };
    const label = say(`daily.${result}`, { date: dateText(words, day, { dateStyle: 'long' }) });
    const attributes = {
      'data-day': result,
      'aria-label': label,
      'aria-current': day === today && 'date',
      disabled: day > today,
    };
    return button(
      attributes,
      play,
      String(dateOf(day).getUTCDate()),
      result === 'won' && icon(MORE_ICONS.done),
      result === 'helped' && icon(MORE_ICONS.show),
    );
  };

  const draw = (): void => {
    const calendar = records.calendar(today);
    const [first, end] = [dayOf(FIRST_DAILY_YEAR, month, 1), dayOf(FIRST_DAILY_YEAR, month + 1, 1)];
    const each = (count: number, make: (index: number) => HTMLElement): HTMLElement[] =>
      [...Array(count).keys()].map(make);
    setChildren(
      figures,
      figure(say('daily.streak'), calendar.streak),
      figure(say('daily.total'), calendar.won.length),
      figure(say('daily.thisMonth'), calendar.won.filter((day) => day >= first && day < end).length),
    );
    setChildren(heading, dateText(words, first, { month: 'long', year: 'numeric' }));
    setChildren(shelf, ...[...calendar.medals].reverse().map((medal) => h('li', '', medalBadge(words, medal))));
    setChildren(
      days,
      ...each(7, (index) =>
        h(
          'span',
          { class: 'quiet', 'aria-hidden': 'true' },
          dateText(words, firstWeekday + index, { weekday: words.translation?.isRightToLeft ? 'narrow' : 'short' }),
        ),
      ),
      ...each((first - firstWeekday) % 7, () => h('span')),
      ...each(end - first, (index) => dayButton(first + index, calendar)),
    );
  };
  const turn = (by: number, label: 'daily.earlier' | 'daily.later', path: string): HTMLElement => {
    const run = (): void => {
      month = Math.min(Math.max(month + by, 0), monthOf(today));
      draw();
    };
    return button({ class: 'close', 'aria-label': say(label) }, run, icon(path));
  };
  const onSuits = (count: number): void => {
    suits = count;
  };
  // A timer set for midnight would be late after the device has slept.
  const midnightWatch = setInterval(() => {
    if (localDay() === today) return;
    if (month === monthOf(today)) month = monthOf(localDay());
    today = localDay();
    draw();
  }, 1000);
  draw();
  return {
    onClose: () => clearInterval(midnightWatch),
    foot: [
      preferences.controls.includes('suits') && suitRadios(words, suits, onSuits),
      tableButton(context, 'daily.play', () => dailyDeal(localDay()), true),
    ],
    title: say('daily'),
    content: [
      h(
        'div',
        '',
        h('div', 'month', turn(-1, 'daily.earlier', 'm15 5-7 7 7 7'), heading, turn(1, 'daily.later', 'm9 5 7 7-7 7')),
        days,
      ),
      figures,
      h('div', '', h('h3', '', say('daily.medals')), shelf, h('p', 'quiet', say('daily.medals.about'))),
      h('p', 'quiet', say('daily.about')),
    ],
  };
}
