/** What is said of each game, in How to play and on that game's own page. */

import type { PICKER } from '#catalogue';
import type { TextKey } from '../language/catalogue.ts';

export type GameEntry = (typeof PICKER)[number];
/** A message, and the columns of its picture. `>` is an arrow. */
export type Rule = [TextKey, ...string[]];

export interface Topics {
  rules: Rule[];
  questions: [question: TextKey, answer: TextKey][];
  strategy: TextKey;
}

const GOAL: Rule = ['help.goal', 'KS QS JS', '>', '3S 2S AS'];
const PLACE: Rule = ['help.place', '# 7H', '>', '# 8S 7H'];
const OPEN_PLACE: Rule = ['help.place', '7H', '>', '8S 7H'];
const RUNS: Rule = ['help.runs', '9H 8H 7H', '>', 'TS'];
const MIXED: Rule = ['help.mixed', '9H 8S 7H', '>', 'TS'];
const EMPTY: Rule = ['help.empty', '# # KH', '>', ''];
const OPEN_EMPTY: Rule = ['help.empty', '4S KH', '>', ''];
const DEAL: Rule = ['help.deal', '#', '>', '5S JH'];

function moveRules({ name, kind }: GameEntry): Rule[] {
  if (kind === 'scorpion') {
    const empty: Rule = ['help.empty', name === 'wasp' ? '# 9H 4S' : '# KH 4S', '>', ''];
    return [['help.place', '# 7H', '>', '# 8H 7H'], ['help.runs', '7H 2S JH', '>', '8H'], empty, DEAL];
  }
  if (kind === 'open') return [OPEN_PLACE, RUNS, MIXED, OPEN_EMPTY, ['help.deal', 'QS 3H', '9H 6S']];
  if (name === 'scarab') return [PLACE, ['help.runs', '9H 8S 7H', '>', 'TS'], EMPTY, DEAL];
  return name === 'black-widow' ? [OPEN_PLACE, RUNS, MIXED, OPEN_EMPTY, DEAL] : [PLACE, RUNS, MIXED, EMPTY, DEAL];
}

const QUESTIONS = {
  spider: ['suits', 'when', 'refused', 'counts', 'alone', 'winnable', 'grades', 'coach'],
  open: ['luck', 'suits', 'alone', 'grades'],
  scorpion: ['lastThree', 'tangle', 'alone', 'winnable', 'grades', 'coach'],
} as const;

export function topicsOf(game: GameEntry): Topics {
  const { name, family, kind, picture } = game;
  const dealtAs = name === 'scarab' ? 'spider' : name === 'wasp' ? 'scorpion' : name;
  const asked = QUESTIONS[kind].filter((one) =>
    one === 'counts' ? name === 'spider' : one !== 'suits' || name !== 'scarab',
  );
  return {
    rules: [GOAL, [`setup.${dealtAs}`, ...picture], ...moveRules(game)],
    questions: asked.map((one) => [`question.${one}`, `answer.${one}`]),
    strategy: family === 'will-o-the-wisp' ? `${family}.help.strategy.text` : 'help.strategy.text',
  };
}
