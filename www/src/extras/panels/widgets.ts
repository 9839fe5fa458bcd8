/** Form controls and lists that several panels use. */

import type { Entry, Table } from '#game';
import { button, type Child, h } from '../../dom.ts';
import type { Game } from '../../game.ts';
import { drawFace } from '../../table/faces.ts';
import type { TextKey } from '../../text.ts';
import { clockText } from '../../words.ts';
import { dateText, localDay } from '../dates.ts';
import type { Extras } from '../index.ts';

export interface Choice {
  value: string;
  label: Child[];
}

let groups = 0;

/** Radio buttons. `className` picks their look. */
export function radios(
  legend: string,
  className: string,
  choices: Choice[],
  chosen: string,
  onChange: (value: string) => void,
): HTMLElement {
  groups += 1;
  const option = ({ value, label }: Choice): HTMLElement => {
    const input = h('input', { type: 'radio', name: `group${groups}`, value, checked: value === chosen });
    input.addEventListener('change', (): void => onChange(value));
    return h('label', '', input, ...label);
  };
  return h('fieldset', '', h('legend', '', legend), h('div', className, ...choices.map(option)));
}

export function suitRadios({ words }: Game, chosen: number, onChange: (suits: number) => void): HTMLElement {
  const choice = (count: number): Choice => ({ value: String(count), label: [words.say('suits.count', { count })] });
  return radios(words.say('suits'), 'segments', [1, 2, 4].map(choice), String(chosen), (value: string): void =>
    onChange(Number(value)),
  );
}

export function toggle(
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
  note?: string,
): HTMLLabelElement {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: isOn });
  input.addEventListener('change', (): void => onChange(input.checked));
  return h('label', 'switch', h('span', '', label, note && h('small', 'quiet', note)), input);
}

export function figure(label: string, value: string | number | null): HTMLElement {
  return h('div', '', h('dt', '', label), h('dd', '', value === null ? '–' : String(value)));
}

/** A button that closes the panel and then does something on the table. */
export function tableButton(
  extras: Extras,
  label: TextKey,
  intent: (table: Table) => unknown,
  isMain: boolean = false,
): HTMLElement {
  const { game, sheet } = extras;
  const run = (): void => {
    sheet.close();
    game.act(intent);
  };
  return button({ class: isMain ? 'pill main' : 'pill', 'data-do': label }, run, game.words.say(label));
}

export function entryRow(game: Game, heading: string, entry: Entry, ...actions: Child[]): HTMLElement {
  const { words } = game;
  const seed = entry.seed === null ? words.say('seed.none') : words.say('seed.number', { seed: entry.seed });
  const facts = [dateText(game, localDay(new Date(entry.when * 1000))), seed];
  // The result of a game that was not won holds only its start.
  if (entry.seconds > 0 || entry.score !== null)
    facts.push(words.say('entry.moves', { count: entry.moves, time: clockText(entry.seconds) }));
  if (entry.assisted) facts.push(words.say('assisted'));
  return h('li', '', h('div', '', h('strong', '', heading), h('small', 'quiet', facts.join(' · '))), ...actions);
}

/** Columns of small cards. `#` is a face-down card, and an empty string an empty column. */
export function cardPicture({ words }: Game, ...columns: string[]): HTMLElement {
  const card = (name: string): HTMLElement =>
    h('div', 'card', name !== '#' && drawFace(name, words.say(`index.${name[0]}` as TextKey), false, undefined));
  const column = (names: string): HTMLElement =>
    names === '>' ? h('div', 'arrow') : h('div', '', ...(names ? names.split(' ').map(card) : [h('div', 'space')]));
  return h('div', { class: 'picture', 'aria-hidden': 'true' }, ...columns.map(column));
}
