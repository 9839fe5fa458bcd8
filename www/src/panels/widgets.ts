/** Form controls and lists that several panels use. */

import { GAMES, type GameName, PICKER, SUIT_COUNTS } from '#catalogue';
import type { Entry, Shelved } from '#records';
import { rankOf } from '../card.ts';
import { button, type Child, h } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { dateText, localDay } from '../language/dates.ts';
import { clockText, type Words } from '../language/words.ts';
import { drawFace } from '../table/faces.ts';
import type { Action } from '../view.ts';
import type { PanelContext } from './panel.ts';

export interface Choice {
  value: string;
  label: Child[];
}

let groups = 0;

/** The game that another is an option of, or else itself. */
export function familyOf(name: GameName): (typeof PICKER)[number]['family'] {
  return PICKER.find((entry) => entry.name === name)?.family ?? 'spider';
}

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
    input.addEventListener('change', () => onChange(value));
    return h('label', '', input, ...(className === 'segments' ? [h('span', '', ...label)] : label));
  };
  return h('fieldset', '', h('legend', '', legend), h('div', className, ...choices.map(option)));
}

export function suitRadios(words: Words, chosen: number, onChange: (suits: number) => void): HTMLElement {
  const choice = (count: number): Choice => ({ value: String(count), label: [words.say('suits.count', { count })] });
  return radios(words.say('suits'), 'segments', SUIT_COUNTS.map(choice), String(chosen), (value) =>
    onChange(Number(value)),
  );
}

/** Of the games on offer, beginning with the one on the table. */
export function gamePicker(
  { words, frame, preferences }: PanelContext,
  onChange: (game: GameName) => void,
): HTMLElement {
  const { game } = frame.progress;
  const games = GAMES.filter((name) => name === game || preferences.games.includes(name));
  const picker = h(
    'select',
    '',
    ...games.map((name) => h('option', { value: name, selected: name === game }, words.game(name))),
  );
  picker.addEventListener('change', () => onChange(games[picker.selectedIndex] ?? game));
  return h('label', 'field', h('span', 'offstage', words.say('games.which')), picker);
}

export function toggle(
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
  note?: string,
): HTMLLabelElement {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: isOn });
  input.addEventListener('change', () => onChange(input.checked));
  return h('label', 'switch', h('span', '', label, note && h('small', 'quiet', note)), input);
}

export function figure(label: string, value: string | number | null): HTMLElement {
  return h('div', '', h('dt', '', label), h('dd', '', value === null ? '–' : String(value)));
}

/** A heading that unfolds. */
export function folded(heading: string, ...content: Child[]): HTMLDetailsElement {
  return h('details', '', h('summary', '', h('h3', '', heading)), h('div', 'stack', ...content));
}

/** Gives a listener that closes the panel and then does something on the table. */
export function onTable({ close, dispatch }: PanelContext, action: Action | (() => Action)): () => void {
  return () => {
    close();
    dispatch(typeof action === 'function' ? action() : action);
  };
}

/** A button that closes the panel and then does something on the table. */
export function tableButton(
  context: PanelContext,
  label: TextKey,
  action: Action | (() => Action),
  isMain: boolean = false,
): HTMLElement {
  const run = onTable(context, action);
  return button({ class: isMain ? 'pill main' : 'pill', 'data-do': label }, run, context.words.say(label));
}

/** A button for something that cannot be undone. It turns into a question, with the safe answer where it was. */
export function confirmButton(
  { say }: Words,
  label: TextKey,
  question: TextKey,
  yes: TextKey,
  run: () => void,
): HTMLElement {
  const ask = (): void => {
    const back = (): void => {
      asking.parentElement?.removeAttribute('data-asking');
      asking.replaceWith(opener);
      opener.focus();
    };
    const confirm = (): void => {
      asking.closest<HTMLElement>('.sheet-body')?.focus({ preventScroll: true });
      run();
    };
    const keep = button('pill', back, say('keep'));
    const answers = h(
      'div',
      'choices',
      button({ class: 'pill danger', 'data-do': 'confirm' }, confirm, say(yes)),
      keep,
    );
    const asking = h(
      'div',
      { class: 'asking', role: 'group', 'aria-label': say(question) },
      h('p', '', say(question)),
      answers,
    );
    opener.parentElement?.toggleAttribute('data-asking', true);
    opener.replaceWith(asking);
    keep.focus();
  };
  const opener = button({ class: 'pill', 'data-do': label }, ask, say(label));
  return opener;
}

/** Whether the page lets the player go to a game with these rules. */
export function isOffered(
  { preferences, frame: { progress } }: Pick<PanelContext, 'preferences' | 'frame'>,
  { game, suits, relaxed }: Entry | Shelved,
): boolean {
  return !preferences.isLocked || (game === progress.game && suits === progress.suits && relaxed === progress.relaxed);
}

export function entryRow(words: Words, heading: string, entry: Entry, ...actions: Child[]): HTMLElement {
  const seed = entry.seed === null ? words.say('seed.none') : words.say('seed.number', { seed: entry.seed });
  const deal =
    entry.daily === null
      ? seed
      : words.say('deal.daily', { date: dateText(words, entry.daily, { day: 'numeric', month: 'short' }) });
  const facts = [dateText(words, localDay(new Date(entry.when * 1000))), deal];
  // The first release stored only the start of a game that was not won.
  if (entry.seconds > 0 || entry.key !== null || entry.score !== null)
    facts.push(words.say('entry.moves', { count: entry.moves, time: clockText(entry.seconds) }));
  if (entry.runs > 0) facts.push(words.say('entry.runs', { count: entry.runs }));
  if (entry.deals !== null) facts.push(words.say('stock.left', { count: entry.deals }));
  if (entry.difficulty) facts.push(words.say(`difficulty.${entry.difficulty}`));
  if (entry.accuracy !== null) facts.push(words.say('coach.accuracy', { accuracy: entry.accuracy }));
  if (entry.relaxed) facts.push(words.say('relaxed'));
  if (entry.assisted) facts.push(words.say('assisted'));
  return h(
    'li',
    '',
    h(
      'div',
      '',
      h('strong', '', heading),
      h('small', 'quiet', ...facts.flatMap((fact) => [h('span', '', fact), '\u00a0· ']).slice(0, -1)),
    ),
    h('span', 'entry-actions', ...actions),
  );
}

/** Columns of small cards. `#` is a face-down card, and an empty string an empty column. */
export function cardPicture(words: Words, ...columns: string[]): HTMLElement {
  const card = (name: string): HTMLElement =>
    h('div', 'card', name !== '#' && drawFace(name, words.say(`index.${rankOf(name)}`), false, undefined));
  const column = (names: string): HTMLElement =>
    names === '>' ? h('div', 'arrow') : h('div', '', ...(names ? names.split(' ').map(card) : [h('div', 'space')]));
  return h('div', { class: 'picture', 'aria-hidden': 'true' }, ...columns.map(column));
}
