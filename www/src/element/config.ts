/** The owner's choices, read from the element's attributes. */

import { CONTROLS, GAMES, THEMES } from '#catalogue';
import { homePage } from '#files';
import type { DealText } from '#game';
import { dayFromText, localDay } from '../language/dates.ts';
import type { Config } from '../view.ts';

export const DEAL_OPTIONS = ['game', 'suits', 'seed', 'relaxed', 'difficulty', 'daily'] as const;
export const ATTRIBUTES = [
  ...DEAL_OPTIONS,
  'theme',
  'storage-key',
  'controls',
  'games',
  'share-url',
  'lang',
  'lock',
  'defaults',
  'muted',
  'cards',
];

export interface Attributes extends Config {
  deal: DealText;
  /** What is wrong with each bad attribute. */
  errors: Map<string, string>;
}

const OFF = /^\s*(false|0|no|off)\s*$/i;
const ON = /^\s*(true|1|yes|on|daily|today)?\s*$/i;

/** The day as a number, marked if it is whatever day it is. What is no date is passed on as none, for the game to refuse. */
function readDaily(text: string): string | undefined {
  if (OFF.test(text)) return undefined;
  return ON.test(text) ? `~${localDay()}` : String(dayFromText(text.trim()));
}

export function readDeal(get: (name: (typeof DEAL_OPTIONS)[number]) => string | null): DealText {
  const deal: DealText = {};
  for (const name of DEAL_OPTIONS) {
    const value = get(name);
    // A form sends a field left blank; only `relaxed` and `daily` mean something by being there.
    if (value !== null && name === 'daily') deal.daily = readDaily(value);
    else if (value !== null && (value.trim() || name === 'relaxed')) deal[name] = value;
  }
  return deal;
}

export function readAttributes(element: Element): Attributes {
  const errors = new Map<string, string>();
  const read = <T>(name: string, parse: (text: string) => T | undefined, expected: string): T | undefined => {
    const text = element.getAttribute(name)?.trim();
    if (!text) return undefined;
    try {
      const value = parse(text);
      if (value !== undefined) return value;
    } catch {
      // Reported below.
    }
    errors.set(name, `"${text.slice(0, 60)}" is not ${expected}`);
    return undefined;
  };
  const list = <T extends string>(name: string, known: T[]): T[] =>
    read(name, (text) => choose(text, known), `a list from: ${known.join(', ')}`) ?? known;
  const address = (text: string): string | undefined => {
    const url = new URL(text, document.baseURI);
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  };
  const isOn = (name: string): boolean => !OFF.test(element.getAttribute(name) ?? 'off');
  const faces = (text: string): string | undefined =>
    text.includes('{card}') ? address(text)?.replaceAll('%7Bcard%7D', '{card}') : undefined;

  const [deal, isLocked, offered] = [
    readDeal((name) => element.getAttribute(name)),
    isOn('lock'),
    list('games', GAMES),
  ];
  const own = GAMES.find((name) => name === deal.game?.trim().toLowerCase()) ?? offered[0] ?? 'spider';
  const games = isLocked ? [own] : offered;
  const hasDaily = isLocked ? own === 'spider' && !isOn('relaxed') : games.length === 0 || games.includes('spider');
  const sharedAt = read('share-url', address, 'a web address');
  // A link to this very page is of no use unless the page reads it.
  const isLinkedTo = sharedAt ? sharedAt.split(/[?#]/)[0] === location.href.split(/[?#]/)[0] : isLocked;
  const readsUrl = element.hasAttribute('read-url') || isLinkedTo;
  const defaults = element.getAttribute('defaults') ?? undefined;
  return {
    deal: { ...deal, defaults, lock: isLocked ? '' : undefined },
    readsUrl,
    isLocked,
    isMuted: isOn('muted'),
    cards: read('cards', faces, 'a web address with {card} in it'),
    theme: read(
      'theme',
      (text) => THEMES.find((name) => name === text.toLowerCase()),
      `a theme: use ${THEMES.join(', ')}`,
    ),
    controls: list('controls', CONTROLS).filter((name) =>
      name === 'daily' ? hasDaily : name !== 'suits' || !isLocked,
    ),
    games,
    home: sharedAt ?? (readsUrl ? undefined : homePage()),
    lang: read('lang', (text) => Intl.getCanonicalLocales(text)[0], 'a language tag'),
    errors,
  };
}

/** `a b` means only these, `-a -b` all but these, and `none` none. */
function choose<T extends string>(text: string, known: T[]): T[] | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.some((word) => word !== 'none' && !known.some((name) => name === word.replace(/^-/, '')))) return undefined;
  const isExclusion = words.every((word) => word.startsWith('-'));
  return known.filter((name) => (isExclusion ? !words.includes(`-${name}`) : words.includes(name)));
}
