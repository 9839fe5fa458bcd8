/** The calendar of daily deals. */

import type { Calendar, Table } from '#game';
import { button, h, icon, setChildren, setText } from '../../dom.ts';
import { ICONS } from '../../shell/icons.ts';
import { dateOf, dateText, dayOf, localDay } from '../dates.ts';
import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';
import { figure, suitRadios, tableButton } from './widgets.ts';

const FIRST_YEAR = 2026;
/** The 5th of January 1970. */
const A_MONDAY = 4;

export function dailyPanel(extras: Extras): Panel {
  const { game, sheet } = extras;
  const { say } = game.words;
  const today = localDay();
  const thisMonth = (dateOf(today).getUTCFullYear() - FIRST_YEAR) * 12 + dateOf(today).getUTCMonth();
  let [suits, month] = [game.frame.state.suits, thisMonth];
  const [figures, heading, days] = [h('dl', 'figures'), h('h3', { 'aria-live': 'polite' }), h('div', 'calendar')];

  const dayButton = (day: number, calendar: Calendar): HTMLElement => {
    const result = calendar.won.includes(day) ? 'won' : calendar.tried.includes(day) ? 'tried' : 'open';
    const play = (): void => {
      sheet.close();
      game.act((table: Table): void => table.playDaily(suits, day));
    };
    const label = say(`daily.${result}`, { date: dateText(game, day, { dateStyle: 'long' }) });
    const attributes = {
      'data-day': result,
      'aria-label': label,
      'aria-current': day === today && 'date',
      disabled: day > today,
    };
    return button(attributes, play, String(dateOf(day).getUTCDate()), result === 'won' && icon(ICONS.tick));
  };

  const draw = (): void => {
    const calendar = game.ask((table: Table): Calendar => table.calendar(suits, today));
    if (!calendar) return;
    const [first, end] = [dayOf(FIRST_YEAR, month, 1), dayOf(FIRST_YEAR, month + 1, 1)];
    const each = (count: number, make: (index: number) => HTMLElement): HTMLElement[] =>
      [...Array(count).keys()].map(make);
    setChildren(
      figures,
      figure(say('daily.streak'), calendar.streak),
      figure(say('daily.total'), new Set(calendar.won).size),
    );
    setText(heading, dateText(game, first, { month: 'long', year: 'numeric' }));
    setChildren(
      days,
      ...each(
        7,
        (index: number): HTMLElement =>
          h('span', { class: 'quiet', 'aria-hidden': 'true' }, dateText(game, A_MONDAY + index, { weekday: 'short' })),
      ),
      ...each((first - A_MONDAY) % 7, (): HTMLElement => h('span')),
      ...each(end - first, (index: number): HTMLElement => dayButton(first + index, calendar)),
    );
  };
  const turn = (by: number, label: 'daily.earlier' | 'daily.later', path: string): HTMLElement => {
    const run = (): void => {
      month = Math.min(Math.max(month + by, 0), thisMonth);
      draw();
    };
    return button({ class: 'close', 'aria-label': say(label) }, run, icon(path));
  };
  const onSuits = (count: number): void => {
    suits = count;
    draw();
  };
  draw();
  return {
    title: say('daily'),
    content: [
      h('p', '', say('daily.about')),
      game.has('suits') && suitRadios(game, suits, onSuits),
      figures,
      h(
        'div',
        '',
        h('div', 'month', turn(-1, 'daily.earlier', 'm15 5-7 7 7 7'), heading, turn(1, 'daily.later', 'm9 5 7 7-7 7')),
        days,
      ),
      h(
        'div',
        'choices foot',
        tableButton(extras, 'daily.play', (table: Table): void => table.playDaily(suits, today), true),
      ),
    ],
  };
}
