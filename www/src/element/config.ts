/** The owner's choices, read from the element's attributes. */

import { CONTROLS, GAMES, THEMES } from '#catalogue';
import { homePage } from '#files';
import type { DealText } from '#game';
import type { Config } from '../view.ts';

export const DEAL_OPTIONS = ['game', 'suits', 'seed', 'relaxed'] as const;
export const ATTRIBUTES = [...DEAL_OPTIONS, 'theme', 'storage-key', 'controls', 'games', 'share-url', 'lang'];

export interface Attributes extends Config {
  deal: DealText;
  locale: string | undefined;
  /** What is wrong with each bad attribute. */
  errors: Map<string, string>;
}

export function readDeal(get: (name: string) => string | null): DealText {
  const deal: DealText = {};
  for (const name of DEAL_OPTIONS) {
    const value = get(name);
    // A form sends a field left blank; only `relaxed` means something by being there.
    if (value !== null && (value.trim() || name === 'relaxed')) deal[name] = value;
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
  return {
    deal: readDeal((name) => element.getAttribute(name)),
    theme: read(
      'theme',
      (text) => THEMES.find((name) => name === text.toLowerCase()),
      `a theme: use ${THEMES.join(', ')}`,
    ),
    controls: list('controls', CONTROLS),
    games: list('games', GAMES),
    home: read('share-url', address, 'a web address') ?? (element.hasAttribute('read-url') ? undefined : homePage()),
    locale: read('lang', (text) => Intl.getCanonicalLocales(text)[0], 'a language tag'),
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
