/** Where an element's data is kept. */

import { DEFAULTS, type Settings } from '#catalogue';

export interface Place {
  /** What its keys in `localStorage` begin with; none when nothing is to be saved. */
  prefix: string | undefined;
  /** What storage would not keep. */
  unsaved: object;
}

export function placeFor(storageKey: string): Place {
  // The colon ends the key, so that one key is never the start of another.
  const prefix =
    storageKey === 'none' ? undefined : `spider:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '\ufffd'))}:`;
  return { prefix, unsaved: Object.create(null) };
}

/** A first look at the settings, so that the table is dressed rightly before the game has loaded. */
export function likelySettings({ prefix }: Place): Settings {
  try {
    const pairs = (prefix && localStorage.getItem(`${prefix}settings`)) || '';
    return { ...DEFAULTS, ...Object.fromEntries(pairs.split('.').map((pair) => pair.split('='))) };
  } catch {
    return DEFAULTS;
  }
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
