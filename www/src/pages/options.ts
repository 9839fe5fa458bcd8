/** The element's options in plain words, for the snippet builder and the WordPress block. */

import { CONTROLS, type Control, GAMES, SETTINGS, type SettingName, THEMES } from '#catalogue';
import first from '#english-first';
import last from '#english-last';
import later from '#english-later';
import { LANGUAGE_NAMES } from '../language/names.ts';

export interface Choice {
  value: string;
  label: string;
}

const TEXT: Record<string, string> = { ...first, ...later, ...last, 'theme.contrast': 'High contrast' };
/** Where the game's own word says too little away from the table. */
const CONTROL_LABELS: Partial<Record<Control, string>> = {
  suits: 'Number of suits',
  finish: 'Finish a won game',
  show: 'Show a way to win',
  review: 'Review a game',
  data: 'Export and import',
  timeline: 'History of moves',
  sound: 'Speaker button',
  today: 'Invitation to today’s deal',
};

function say(key: string): string {
  return TEXT[key] ?? key;
}

function choices(labels: Record<string, string>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** By attribute. */
export const CHOICES: Record<'game' | 'suits' | 'difficulty' | 'theme' | 'controls' | 'lang', Choice[]> = {
  game: GAMES.map((value) => ({ value, label: say(`game.${value}`) })),
  suits: choices({ 1: 'One (easiest)', 2: 'Two', 4: 'Four (hardest)' }),
  difficulty: choices({ easy: 'Easy', medium: 'Medium', hard: 'Hard' }),
  theme: THEMES.map((value) => ({ value, label: say(`theme.${value}`) })),
  lang: choices(LANGUAGE_NAMES),
  controls: CONTROLS.map((value) => ({ value, label: CONTROL_LABELS[value] ?? say(value) })),
};

/** What `defaults` can set. A setting's first choice is the game's own default. */
export const DEFAULT_CHOICES: { name: SettingName; label: string; choices: Choice[] }[] = SETTINGS.filter(
  ({ section }) => section !== 'unlisted' && section !== 'language',
).map(({ name, choices: values, labels }) => ({
  name,
  label: say(`setting.${name}`),
  choices: values.map((value, place) => ({ value, label: labels[place] ? say(labels[place]) : value })),
}));

/** Reserved before the script arrives, so that the page does not jump. */
export const USUAL_HEIGHT = 'min(90vh,760px)';

/** The value of `controls` or `games` that hides these. */
export function hiding(names: string[]): string {
  return names.map((name) => `-${name}`).join(' ');
}
