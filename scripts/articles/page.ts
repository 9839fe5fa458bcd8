/** One game's page in one language: what it is about, and its words. */

import type english from '../../www/languages/en.json';
import type { Catalogue, TextKey, Values } from '../../www/src/language/catalogue.ts';
import { translationOf } from '../../www/src/language/translation.ts';
import { Words } from '../../www/src/language/words.ts';
import { guidePath } from '../../www/src/pages/guide-path.ts';
import { type GameEntry, type Topics, topicsOf } from '../../www/src/panels/help-topics.ts';

export const SUIT_COUNTS = [1, 2, 4] as const;
export type SuitCount = (typeof SUIT_COUNTS)[number];
export type Key = TextKey | Extract<keyof typeof english, `site.${string}`>;

export interface Subject {
  game: GameEntry;
  /** Only Spider has a page for each. */
  suits?: SuitCount;
}

export interface Page extends Subject, Pick<Topics, 'rules'> {
  language: string;
  /** For numbers. */
  locale: string;
  path: string;
  name: string;
  about: string;
  /** The suit count that is dealt. */
  dealt: SuitCount;
  strategy: Key;
  questions: [question: Key, answer: Key][];
  say(key: Key, values?: Values): string;
}

/** With one suit there are no hearts to draw, and no mixed suits to explain. */
function forOneSuit({ rules, questions, strategy }: Topics): Topics {
  return {
    rules: rules
      .filter(([key]) => key !== 'help.mixed')
      .map(([key, ...columns]) => [key, ...columns.map((column) => column.replaceAll('H', 'S'))]),
    questions: questions.filter(([key]) => key !== 'question.suits'),
    strategy,
  };
}

export function pageOf({ game, suits }: Subject, language: string, texts: Catalogue, source: Catalogue): Page {
  const [words, translation] = [new Words(source), translationOf(language, texts, new Intl.Locale(language))];
  words.use(translation, undefined);
  words.onTable = [game.name, game.kind];
  const say = words.say as Page['say'];
  const isSpider = game.name === 'spider';
  const { rules, questions, strategy } = suits === 1 ? forOneSuit(topicsOf(game)) : topicsOf(game);
  return {
    game,
    suits,
    language,
    locale: translation.locale,
    path: guidePath(language, game.name, suits),
    name: say(suits ? `site.name.${suits}` : isSpider ? 'name' : 'site.name', { game: words.game(game.name) }),
    about: say(
      suits ? `site.about.${suits}` : game.name === game.family ? `about.${game.family}` : 'games.classic.note',
    ),
    // Most people mean one suit by Spider, and the whole deck by the others.
    dealt: suits ?? (isSpider ? 1 : 4),
    rules,
    strategy: suits ? `site.strategy.${suits}` : strategy,
    questions: [...questions, ['site.question.saved', 'site.answer.saved']],
    say,
  };
}
