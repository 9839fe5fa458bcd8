/** The owner's choices, read from the element's attributes and, if asked, the page's address. */

export const GAMES = ['spider', 'spiderette', 'will-o-the-wisp', 'will-o-the-wisp-classic', 'black-widow', 'scarab'];
export const THEMES = ['green', 'blue', 'wine', 'light', 'dark', 'contrast'];
export const CONTROLS = [
  ...['new', 'restart', 'suits', 'undo', 'redo', 'hint', 'check', 'finish', 'menu', 'fullscreen'],
  ...['games', 'seed', 'daily', 'show', 'review', 'stats', 'settings', 'data', 'help'],
];
export const DEAL_OPTIONS = ['game', 'suits', 'seed', 'relaxed'] as const;
export const ATTRIBUTES = [...DEAL_OPTIONS, 'theme', 'storage-key', 'controls', 'games', 'share-url', 'lang'];

export type DealText = Partial<Record<(typeof DEAL_OPTIONS)[number], string>>;

export interface Config {
  theme: string | undefined;
  controls: string[];
  games: string[];
  shareUrl: string | undefined;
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

export function readConfig(element: Element): Config {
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
  const list = (name: string, known: string[]): string[] =>
    read(name, (text: string): string[] | undefined => choose(text, known), `a list from: ${known.join(', ')}`) ??
    known;
  const theme = (text: string): string | undefined =>
    THEMES.find((name: string): boolean => name === text.toLowerCase());
  const address = (text: string): string | undefined => {
    const url = new URL(text, document.baseURI);
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  };
  return {
    theme: read('theme', theme, `a theme: use ${THEMES.join(', ')}`),
    controls: list('controls', CONTROLS),
    games: list('games', GAMES),
    shareUrl: read('share-url', address, 'a web address'),
    locale: read('lang', (text: string): string | undefined => Intl.getCanonicalLocales(text)[0], 'a language tag'),
    errors,
  };
}

/** `a b` means only these, `-a -b` all but these, and `none` none. */
function choose(text: string, known: string[]): string[] | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.some((word: string): boolean => word !== 'none' && !known.includes(word.replace(/^-/, ''))))
    return undefined;
  const isExclusion = words.every((word: string): boolean => word.startsWith('-'));
  return known.filter((name: string): boolean => (isExclusion ? !words.includes(`-${name}`) : words.includes(name)));
}
