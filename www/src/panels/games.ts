/** The picker, and the games in progress. */

import { type GameName, PICKER, SETTINGS } from '#catalogue';
import type { Records, Shelved } from '#records';
import { button, type Child, h, setChildren, setText } from '../dom.ts';
import type { Action } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import {
  type Choice,
  cardPicture,
  confirmButton,
  entryRow,
  familyOf,
  folded,
  isOffered,
  radios,
  suitRadios,
  tableButton,
  toggle,
} from './widgets.ts';

/** Each row plays through its game, so more are added only as the list is scrolled. */
const LISTED_AT_A_TIME = 30;
const GRADES = SETTINGS.find((setting) => setting.name === 'difficulty')?.choices ?? [];

export function gamesPanel(context: PanelContext, records: Records): Panel {
  const { words, preferences, frame } = context;
  const { say } = words;
  const families = [...new Set(preferences.games.map(familyOf))];
  const members = (family: string): GameName[] => preferences.games.filter((name) => familyOf(name) === family);
  let ends: IntersectionObserver | undefined;
  let shelf = records.gamesInProgress().filter((entry) => isOffered(context, entry));
  let { game, suits, relaxed } = frame.progress;
  let difficulty: string = frame.progress.nextDifficulty ?? 'any';
  const grades = GRADES.map((value) => ({ value, label: [say(`difficulty.${value}`)] }));
  if (!preferences.games.includes(game)) game = members(familyOf(game))[0] ?? preferences.games[0] ?? game;

  const [list, option] = [h('ul', 'entries'), h('div')];
  const saved = Object.assign(folded('', list), { className: 'saved' });
  const row = (shelved: Shelved, index: number): Child => {
    const { key } = shelved;
    const entry = records.savedGame(key);
    const remove = (): void => {
      records.deleteGame(key);
      context.dispatch('sync');
      context.dispatch({ page: { kind: 'changed' } });
      shelf = shelf.filter((other) => other !== shelved);
      drawSaved();
    };
    return (
      entry &&
      entryRow(
        words,
        say('entry.game', { game: words.game(entry.game), count: entry.suits }),
        entry,
        key !== frame.progress.key && confirmButton(words, 'delete', 'delete.ask', 'delete', remove),
        tableButton(context, 'continue', { kind: 'resume', key }, index === 0),
      )
    );
  };
  const drawOption = (): void => {
    const [plain, classic] = members(familyOf(game));
    const chooseClassic = (isOn: boolean): void => {
      game = (isOn ? classic : plain) ?? game;
    };
    const chooseRelaxed = (isOn: boolean): void => {
      relaxed = isOn;
    };
    const mayRelax = !preferences.isLocked && PICKER.some(({ name, canRelax }) => name === game && canRelax);
    setChildren(
      option,
      classic && toggle(say('games.classic'), game === classic, chooseClassic, say('games.classic.note')),
      mayRelax && toggle(say('games.relaxed'), relaxed, chooseRelaxed, say('games.relaxed.note')),
    );
  };
  const addRows = (first: number): void => {
    list.append(
      ...h('ul', '', ...shelf.slice(first, first + LISTED_AT_A_TIME).map((one, index) => row(one, first + index)))
        .children,
    );
    ends?.disconnect();
    ends = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && addRows(first + LISTED_AT_A_TIME),
    );
    if (first + LISTED_AT_A_TIME < shelf.length) ends.observe(list.lastElementChild ?? list);
  };
  const drawSaved = (): void => {
    saved.hidden = shelf.length === 0;
    setText(saved.querySelector('h3') ?? saved, say('games.unfinished', { count: shelf.length }));
    list.replaceChildren();
    if (saved.open) addRows(0);
  };
  saved.addEventListener('toggle', drawSaved);
  const chooseFamily = (family: string): void => {
    game = members(family)[0] ?? game;
    drawOption();
  };

  const tile = ({ family: name, picture }: (typeof PICKER)[number]): Choice => {
    const heading = h('strong', '', words.game(name));
    return {
      value: name,
      label: [cardPicture(words, ...picture), h('span', '', heading, h('small', 'quiet', say(`about.${name}`)))],
    };
  };
  const tiles = PICKER.filter(({ name }) => families.some((family) => family === name)).map(tile);
  const picker = radios(say('games.which'), 'tiles', tiles, familyOf(game), chooseFamily);
  picker.className = 'untitled';
  drawOption();
  drawSaved();
  // The game on the table may be far down the list.
  requestAnimationFrame(() => picker.querySelector(':checked')?.parentElement?.scrollIntoView({ block: 'nearest' }));
  const links = h('slot', { name: 'games' });
  // One may lead to a place on this very page.
  links.addEventListener('click', ({ target }) => (target as Element).closest('a') && context.close());
  const openSeed = (): unknown => context.dispatch({ page: { kind: 'panel', name: 'seed' } });
  const numbered =
    preferences.controls.includes('seed') &&
    frame.mode.kind !== 'exercising' &&
    h('div', 'choices', button({ class: 'pill', 'data-do': 'seed' }, openSeed, say('seed')));
  const newGame = (): Action => {
    context.dispatch({ kind: 'set', setting: 'difficulty', value: difficulty });
    return { kind: 'newGame', deal: { game, suits: String(suits), relaxed: String(relaxed) } };
  };
  const start = tableButton(context, 'games.start', newGame, true);
  return {
    title: say('games'),
    content: [saved, picker, links, numbered],
    onClose: () => ends?.disconnect(),
    foot: [
      preferences.controls.includes('suits') &&
        suitRadios(words, suits, (count) => {
          suits = count;
        }),
      radios(say('setting.difficulty'), 'segments', grades, difficulty, (value) => {
        difficulty = value;
      }),
      option,
      start,
    ],
  };
}
