/** The rules and advice, and the list of keys. */

import { PICKER } from '#catalogue';
import { type Attributes, button, type Child, h, setAttribute } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { guidePath } from '../pages/guide-path.ts';
import { topicsOf } from './help-topics.ts';
import type { Panel, PanelContext } from './panel.ts';
import { cardPicture, familyOf, folded } from './widgets.ts';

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

/** Only the game's own page has this mark, since only it is sure to have the games' pages beside it. */
function linkToGuide({ words, stage, frame: { progress } }: PanelContext): Child {
  const { game, suits } = progress;
  if (!stage.shadow.host.hasAttribute('data-guides')) return undefined;
  const href = `${guidePath(words.translation?.tag ?? 'en', game, game === 'spider' ? suits : undefined)}#guide`;
  // A window of its own, so that an installed game keeps its table.
  return h('a', { class: 'pill', href, target: '_blank' }, words.say('help.page', { game: words.game(game) }));
}

export function helpPanel(context: PanelContext): Panel {
  const { words, dispatch, frame } = context;
  const { game, kind } = frame.progress;
  const { say } = words;
  const { rules, questions, strategy } = topicsOf(PICKER.find(({ name }) => name === game) ?? PICKER[0]);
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
      game !== 'spider' && entry(words.game(game), `about.${familyOf(game)}`),
      h(
        'div',
        '',
        topic('help.rules', ...rules.map((one) => rule(...one))),
        topic(
          'setting.dim',
          ...paragraphs('help.aids'),
          kind !== 'scorpion' && aid('help.aids.shade', '9S 8H 3S', held, held),
          kind !== 'scorpion' && aid('help.aids.bar', '5H JS TS', {}, { 'data-link': 'break' }, { 'data-link': 'run' }),
          aid('help.aids.king', '# KS QS'),
          aid('help.aids.moved', '# 8S 7S', {}, {}, { 'data-moved': true }),
          kind !== 'spider' && h('p', '', say('help.folding')),
        ),
        topic('help.scoring', ...paragraphs('help.scoring.text')),
        topic(
          'help.variants',
          ...PICKER.map(({ name, family }) => name === family && entry(words.game(name), `about.${family}`)),
          ...paragraphs('help.names'),
        ),
        topic('help.questions', ...questions.map(([question, answer]) => entry(say(question), answer))),
        topic('help.strategy', h('ul', 'advice', ...paragraphs(strategy, 'li'))),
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
        linkToGuide(context),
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
