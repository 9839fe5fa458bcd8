/** The picker, and the games in progress. */

import type { Entry, Table } from '#game';
import { type Child, h, setChildren } from '../../dom.ts';
import type { TextKey } from '../../text.ts';
import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';
import { type Choice, cardPicture, entryRow, radios, suitRadios, tableButton, toggle } from './widgets.ts';

const WISP = 'will-o-the-wisp';
const CLASSIC = 'will-o-the-wisp-classic';
const PICTURES: Record<string, string[]> = {
  spider: ['# # # KS', '# # # 7H', '# # AS'],
  spiderette: ['9S', '# 4H', '# # QS'],
  [WISP]: ['# 8S 3H', '# JH 6S', '# 2S KH'],
  'black-widow': ['5H QS 9S', 'KS 2H 7H', '8S AS'],
  scarab: ['9S 8H 7S', '# # TH', '# 4S'],
};

export function gamesPanel(extras: Extras): Panel {
  const { game } = extras;
  const { words, config } = game;
  const { say } = words;
  const familyOf = (name: string): string => (name === CLASSIC ? WISP : name);
  const families = [...new Set(config.games.map(familyOf))];
  const shelf = (game.ask((table: Table): Entry[] => table.shelf()) ?? []).filter(
    (entry: Entry): boolean => entry.score === null,
  );
  const { state } = game.frame;
  let { suits, relaxed } = state;
  let family =
    families.find((name: string): boolean => name === familyOf(state.game)) ?? families[0] ?? familyOf(state.game);
  let isClassic = config.games.includes(CLASSIC) && (state.game === CLASSIC || !config.games.includes(WISP));

  const saved = h('div', 'stack');
  const classic = toggle(
    say('games.classic'),
    isClassic,
    (isOn: boolean): void => {
      isClassic = isOn;
    },
    say('games.classic.note'),
  );
  const row = (entry: Entry, index: number): HTMLElement => {
    const heading = say('entry.game', { game: words.game(entry.game), count: entry.suits });
    return entryRow(
      game,
      heading,
      entry,
      tableButton(extras, 'continue', (table: Table): boolean => table.resume(entry.slot ?? 0), index === 0),
    );
  };
  const choose = (name: string): void => {
    family = name;
    classic.hidden = name !== WISP || !config.games.includes(WISP) || !config.games.includes(CLASSIC);
    const rows = shelf.filter((entry: Entry): boolean => familyOf(entry.game) === name).map(row);
    const list: Child[] = rows.length > 0 ? [h('h3', '', say('games.inProgress')), h('ul', 'entries', ...rows)] : [];
    setChildren(saved, ...list);
  };
  choose(family);

  const tile = (name: string): Choice => {
    const isBegun = shelf.some((entry: Entry): boolean => familyOf(entry.game) === name);
    const heading = h(
      'strong',
      '',
      words.game(name),
      isBegun && ' ',
      isBegun && h('span', 'tag', say('games.inProgress')),
    );
    return {
      value: name,
      label: [
        cardPicture(game, ...(PICTURES[name] ?? [])),
        h('span', '', heading, h('small', 'quiet', say(`about.${name}` as TextKey))),
      ],
    };
  };
  const start = (table: Table): unknown =>
    table.newGame({
      game: family === WISP && isClassic ? CLASSIC : family,
      suits: String(suits),
      relaxed: String(relaxed),
    });
  return {
    title: say('games'),
    content: [
      radios(say('games.which'), 'tiles', families.map(tile), family, choose),
      saved,
      game.has('suits') &&
        suitRadios(game, suits, (count: number): void => {
          suits = count;
        }),
      h(
        'div',
        '',
        classic,
        toggle(
          say('games.relaxed'),
          relaxed,
          (isOn: boolean): void => {
            relaxed = isOn;
          },
          say('games.relaxed.note'),
        ),
      ),
      h('div', 'choices foot', tableButton(extras, 'games.start', start, true)),
    ],
  };
}
