/** Where an element's data is kept. */

import { DEFAULTS, type Settings } from '#catalogue';
import type { Progress } from '#game';

export interface Place {
  /** What its keys in `localStorage` begin with; none when nothing is to be saved. */
  prefix: string | undefined;
  /** What storage would not keep. */
  unsaved: Record<string, string>;
}

export function placeFor(storageKey: string): Place {
  // The colon ends the key, so that one key is never the start of another.
  const prefix =
    storageKey === 'none' ? undefined : `spider:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '\ufffd'))}:`;
  return { prefix, unsaved: Object.create(null) };
}

function stored({ prefix }: Place, key: string): string {
  try {
    return (prefix && localStorage.getItem(prefix + key)) || '';
  } catch {
    return '';
  }
}

/** A first look at the settings, so that the table is dressed rightly before the game has loaded. */
export function likelySettings(place: Place, defaults: string = ''): Settings {
  const pairs = `${defaults}.${stored(place, 'settings')}`.split('.');
  return { ...DEFAULTS, ...Object.fromEntries(pairs.map((pair) => pair.split('='))) };
}

/**
 * Takes what was played while nothing could be saved to a place where it can. Gives whether the game on the table comes
 * too: an untouched deal gives way to whatever the player has saved there.
 */
export function carryOver(from: Place, to: Place, { key, length }: Progress): boolean {
  const isKept = length > 0 || !stored(to, 'recent');
  const { recent: _recent, reviews: _reviews, [`record:${key}`]: game, ...rest } = from.unsaved;
  Object.assign(to.unsaved, rest, isKept && game && { [`record:${key}`]: game });
  return isKept;
}

/** Whether a key, or any key in storage, holds a game of the first release, which only the records module reads. */
export function isVersion1({ prefix }: Place, key?: string | null): boolean {
  try {
    return (
      Boolean(prefix) &&
      (key === undefined ? Object.keys(localStorage) : [key]).some((name) => name?.startsWith(`${prefix}game:`))
    );
  } catch {
    return false;
  }
}
