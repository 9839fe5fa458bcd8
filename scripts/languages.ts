/** The catalogues in www/languages, in i18next's flat JSON: a plural form is `KEY_one`, `KEY_other` and so on. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Catalogue } from '../www/src/language/catalogue.ts';
import { FIRST_KEYS } from '../www/src/language/first-keys.ts';

export const FOLDER = 'www/languages';

export function catalogue(tag: string): Catalogue {
  return JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, 'utf8'));
}

/** Without the messages that only the games' pages show. */
function forTheGame(tag: string): Catalogue {
  return Object.fromEntries(Object.entries(catalogue(tag)).filter(([name]) => !name.startsWith('site.')));
}

/** Of a message or of one of its plural forms. */
function keyOf(name: string): string {
  return name.replace(/_\w+$/, '');
}

/** The source of all the game's words. */
export const ENGLISH = forTheGame('en');
export const TEXT_KEYS = [...new Set(Object.keys(ENGLISH).map(keyOf))];

/** The scripts, in the order that they arrive. */
export const PARTS = ['first', 'later', 'last'] as const;

/** The messages of the views and panels in `loop/last.ts` begin so. A test checks that the script before it says none. */
// biome-ignore format: a line for each part of the screen
const LAST_BEGINNINGS = [
  'help.', 'question.', 'answer.', 'setup.', 'about.', 'keys.', 'credits',
  'settings.', 'setting.', 'look.', 'theme.', 'back.', 'face.', 'dim.', 'stats.', 'daily.', 'today.', 'medal.', 'ladder.', 'games.',
  'data.', 'import.', 'expiry.', 'position.', 'seed.', 'copy.', 'share.', 'entry.', 'unseen.', 'tip.', 'peek.',
  'coach.', 'review.', 'compare.', 'moves.', 'fault.', 'timeline.', 'line.', 'lesson.', 'practice.', 'puzzle.', 'rating.',
  'won.', 'feat.', 'challenge.', 'computer.', 'watch.',
];
/** But for these, and the tips in the menu. */
const NOT_LAST = ['won.title', 'daily.waits', 'position.shuffled', 'practice.next'];

function partOf(key: string): (typeof PARTS)[number] {
  if (FIRST_KEYS.some((entry) => (entry.endsWith('.') ? key.startsWith(entry) : key === entry))) return 'first';
  const isLast = LAST_BEGINNINGS.some((start) => key.startsWith(start)) || key.includes('.help.');
  return isLast && !key.endsWith('.tip') && !NOT_LAST.includes(key) ? 'last' : 'later';
}

export function englishPart(part: (typeof PARTS)[number]): Catalogue {
  return Object.fromEntries(Object.entries(ENGLISH).filter(([name]) => partOf(keyOf(name)) === part));
}

/** By language tag, without English. */
export function translations(): Record<string, Catalogue> {
  const tags = readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  return Object.fromEntries(tags.filter((tag) => tag !== 'en').map((tag) => [tag, forTheGame(tag)]));
}
