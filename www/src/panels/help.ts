/** The rules and advice, and the list of keys. */

import { PICKER } from '#catalogue';
import type { GameKind } from '#game';
import { type Attributes, button, type Child, h, setAttribute } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import type { Panel, PanelContext } from './panel.ts';
import { cardPicture, familyOf, folded } from './widgets.ts';

/** Each with its picture. The words follow the game on the table. */
type Rule = [TextKey, ...string[]];

const GOAL: Rule = ['help.goal', 'KS QS JS', '>', '3S 2S AS'];
const RUNS: Rule[] = [
  ['help.runs', '9H 8H 7H', '>', 'TS'],
  ['help.mixed', '9H 8S 7H', '>', 'TS'],
];
const DEAL: Rule = ['help.deal', '#', '>', '5S JH'];
const RULES: Record<GameKind, Rule[]> = {
  spider: [GOAL, ['help.place', '# 7H', '>', '# 8S 7H'], ...RUNS, ['help.empty', '# # KH', '>', ''], DEAL],
  open: [
    GOAL,
    ['help.place', '7H', '>', '8S 7H'],
    ...RUNS,
    ['help.empty', '4S KH', '>', ''],
    ['help.deal', 'QS 3H', '9H 6S'],
  ],
  scorpion: [
    GOAL,
    ['help.place', '# 7H', '>', '# 8H 7H'],
    ['help.runs', '7H 2S JH', '>', '8H'],
    ['help.empty', '# KH 4S', '>', ''],
    DEAL,
  ],
};
const QUESTIONS = {
  spider: ['suits', 'when', 'refused', 'counts', 'alone', 'winnable', 'grades', 'coach'],
  open: ['suits', 'alone', 'grades'],
  scorpion: ['alone', 'winnable', 'grades', 'coach'],
} as const;
const KEYS: [string[], TextKey][] = [
  [['←', '→', '↑', '↓'], 'keys.arrows'],
  [['Enter'], 'keys.enter'],
  [['1 … 9', '0'], 'keys.digits'],
  [['J', 'Q', 'K'], 'keys.letters'],
  [['Esc'], 'keys.escape'],
  [['D'], 'stock'],
  [['H'], 'hint'],
  [['V'], 'keys.preview'],
  [['G'], 'keys.playPlan'],
  [['U', 'Ctrl+Z', '⌘Z'], 'undo'],
  [['R', 'Ctrl+Y', '⇧⌘Z'], 'redo'],
  [['T'], 'timeline'],
  [['B'], 'bookmark'],
  [['L'], 'keys.find'],
  [['C'], 'unseen'],
  [['P'], 'pause'],
  [['W'], 'check'],
  [['F'], 'finish'],
  [['N'], 'new'],
  [['M'], 'menu'],
  [['?'], 'keys'],
];

export function helpPanel({ words, dispatch, frame }: PanelContext): Panel {
  const { game, kind } = frame.progress;
  const { say } = words;
  const paragraphs = (key: TextKey, tag: 'p' | 'li' = 'p'): HTMLElement[] =>
    say(key)
      .split('\n')
      .map((text) => h(tag, '', text));
  const rule = (key: TextKey, ...columns: string[]): HTMLElement =>
    h('div', 'rule', cardPicture(words, ...columns), ...paragraphs(key));
  const topic = (key: TextKey, ...content: Child[]): HTMLElement =>
    Object.assign(folded(say(key), ...content), { open: key === 'help.rules' });
  /** `marks` are the attributes that the table would give the cards in turn. */
  const aid = (key: TextKey, column: string, ...marks: Attributes[]): HTMLElement => {
    const picture = cardPicture(words, column);
    picture.toggleAttribute('data-aids', true);
    picture.querySelectorAll('.card').forEach((card, place) => {
      for (const [name, value] of Object.entries(marks[place] ?? {})) setAttribute(card, name, value);
    });
    return h('div', 'rule', picture, ...paragraphs(key));
  };
  const held = { 'data-held': true };
  const entry = (heading: string, key: TextKey): HTMLElement => h('p', '', h('strong', '', heading), h('br'), say(key));
  return {
    title: say('help'),
    content: [
      kind !== 'spider' && entry(words.game(game), `about.${familyOf(game)}`),
      h(
        'div',
        '',
        topic('help.rules', ...RULES[kind].map((one) => rule(...one))),
        topic(
          'setting.dim',
          ...paragraphs('help.aids'),
          kind !== 'scorpion' && aid('help.aids.shade', '9S 8H 3S', held, held),
          kind !== 'scorpion' && aid('help.aids.bar', '5H JS TS', {}, { 'data-link': 'break' }, { 'data-link': 'run' }),
          aid('help.aids.king', '# KS QS'),
          aid('help.aids.moved', '# 8S 7S', {}, {}, { 'data-moved': true }),
        ),
        topic('help.scoring', ...paragraphs('help.scoring.text')),
        topic(
          'help.variants',
          ...PICKER.map(({ name, family }) => name === family && entry(words.game(name), `about.${family}`)),
          ...paragraphs('help.names'),
        ),
        topic('help.questions', ...QUESTIONS[kind].map((name) => entry(say(`question.${name}`), `answer.${name}`))),
        topic('help.strategy', h('ul', 'advice', ...paragraphs('help.strategy.text', 'li'))),
        kind === 'spider' && topic('help.history', ...paragraphs('help.history.text')),
      ),
      h(
        'div',
        'choices',
        button(
          { class: 'pill', 'data-do': 'keys' },
          () => dispatch({ page: { kind: 'panel', name: 'keys' } }),
          say('keys'),
        ),
      ),
      h('p', 'quiet', say('credits')),
    ],
  };
}

export function keysPanel({ words: { say } }: PanelContext): Panel {
  const row = ([keys, meaning]: [string[], TextKey]): HTMLElement =>
    h('div', '', h('dt', '', ...keys.map((key) => h('kbd', '', key))), h('dd', '', say(meaning)));
  return { title: say('keys'), content: [h('dl', 'keys', ...KEYS.map(row))] };
}
