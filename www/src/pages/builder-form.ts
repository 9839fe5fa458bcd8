/** Reads the snippet builder's form, and says what is wrong in it. */

import { CONTROLS, GAMES } from '#catalogue';
import { dayFromText, dayOf, FIRST_DAILY_YEAR, localDay } from '../language/dates.ts';
import { contrast, LEAST_CONTRAST } from './contrast.ts';
import { DEFAULT_CHOICES, hiding, USUAL_HEIGHT } from './options.ts';

export interface Embed {
  /** The element's attributes. An empty value stands for one that is merely present. */
  attributes: Record<string, string>;
  colours: Record<string, string>;
  height: string;
  /** By field. What is wrong is left out of the rest. */
  problems: Record<string, string>;
}

const COLOURS = ['--spider-table', '--spider-text', '--spider-accent', '--spider-card-back'];
const LAST_SEED = 2 ** 32 - 1;

/** People type `example.org/spider`, which a browser would take for a path. */
function webAddress(text: string): string | undefined {
  const whole = /^[a-z][a-z+-]*:(?!\d)/i.test(text) ? text : `https://${text.replace(/^\/\//, '')}`;
  try {
    const { protocol, hostname, href } = new URL(whole);
    const isHost = /^([\w-]+(\.[\w-]+)+|localhost)$/.test(hostname) && !/^\/(?!\/)/.test(text);
    return /^https?:$/.test(protocol) && isHost ? href : undefined;
  } catch {
    return undefined;
  }
}

function cardsAddress(text: string): string | undefined {
  const address = webAddress(text)?.replace(/%7Bcard%7D/gi, '{card}');
  return address?.includes('{card}') ? address : undefined;
}

function wholeNumber(text: string, least: number, most: number): string | undefined {
  const digits = text.replace(/^#|[\s,]|px$/g, '');
  return /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most ? String(Number(digits)) : undefined;
}

function pastDate(text: string): string | undefined {
  const day = dayFromText(text) ?? 0;
  return day >= dayOf(FIRST_DAILY_YEAR, 0, 1) && day <= localDay() ? text : undefined;
}

export function readForm(form: HTMLFormElement): Embed {
  const data = new FormData(form);
  const problems: Embed['problems'] = {};
  const text = (name: string): string => String(data.get(name) ?? '').trim();
  const checked = (name: string, parse: (text: string) => string | undefined, problem: string): string | undefined => {
    const value = text(name) ? parse(text(name)) : undefined;
    if (data.has(name) && value === undefined && (text(name) || name === 'daily')) {
      problems[name] = problem;
    }
    return value;
  };
  const unticked = (name: string, all: string[]): string[] => all.filter((item) => !data.getAll(name).includes(item));

  const hiddenGames = data.has('lock') ? [] : unticked('games', GAMES);
  if (hiddenGames.length === GAMES.length) problems.games = 'Tick at least one game.';
  else if (hiddenGames.includes(text('game'))) problems.games = 'The game that it opens on must be ticked too.';
  const isDaily = text('deal') !== 'fresh';
  if (isDaily && (hiddenGames.includes('spider') || !['', 'spider'].includes(text('game')))) {
    problems.deal = 'The daily deal is a game of Spider. Choose and tick Spider, or choose another deal.';
  }
  const defaults = DEFAULT_CHOICES.flatMap(({ name, choices }) => {
    const value = text(`default-${name}`) || 'off';
    const isOffered = !form.querySelector(`[name=default-${name}]:disabled`);
    return isOffered && value !== choices[0]?.value ? [`${name}=${value}`] : [];
  });

  const values: Record<string, string | boolean | undefined> = {
    game: text('game'),
    suits: text('suits'),
    seed: checked('seed', (typed) => wholeNumber(typed, 0, LAST_SEED), 'Type a deal number from 0 to 4294967295.'),
    daily:
      !problems.deal &&
      (text('deal') === 'today' ||
        checked('daily', pastDate, 'Choose a date from 2026 up to today. A later day’s deal is not ready.')),
    difficulty: text('difficulty'),
    lang: text('lang'),
    relaxed: data.has('relaxed'),
    lock: data.has('lock'),
    theme: text('theme'),
    cards: checked(
      'cards',
      cardsAddress,
      'Type a web address with {card} in it, such as example.org/cards/{card}.png.',
    ),
    muted: data.has('muted'),
    defaults: defaults.join(' '),
    controls: hiding(unticked('controls', CONTROLS)),
    games: !problems.games && hiding(hiddenGames),
    'share-url': checked('share-url', webAddress, 'Type the address of your page, such as example.org/spider.'),
  };
  const colours = Object.fromEntries(COLOURS.filter((name) => data.has(name)).map((name) => [name, text(name)]));
  if (data.has('own-colours') && contrast(text('--spider-table'), text('--spider-text')) < LEAST_CONTRAST) {
    problems['--spider-text'] = 'This text is hard to read on your table. Make one of them lighter or darker.';
  }
  const pixels = checked('height', (typed) => wholeNumber(typed, 300, 2000), 'Type a height from 300 to 2000.');
  const given = Object.entries(values).filter(([, value]) => value);
  return {
    attributes: Object.fromEntries(given.map(([name, value]) => [name, value === true ? '' : String(value)])),
    colours,
    height: pixels ? `${pixels}px` : USUAL_HEIGHT,
    problems,
  };
}
