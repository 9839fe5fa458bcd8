/** Where an element's data is kept. What is kept there, and how, is Rust's business. */
import { DEFAULTS, type Settings, STORED_SETTINGS } from '#catalogue';

export interface Saves {
  /** What its keys in `localStorage` begin with; none when nothing is to be saved. */
  prefix: string | undefined;
  /** What storage would not keep. It outlives a crash of the game's module. */
  unsaved: object;
}

export function savesFor(storageKey: string): Saves {
  // The colon ends the key, so that one key is never the start of another.
  const prefix =
    storageKey === 'none' ? undefined : `spider:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '\ufffd'))}:`;
  return { prefix, unsaved: Object.create(null) };
}

function storedSettings({ prefix }: Saves): string {
  try {
    return (prefix && localStorage.getItem(prefix + STORED_SETTINGS.key)) || '';
  } catch {
    return '';
  }
}

/** A first look at the settings, so that the table has its colours and its language before the game has loaded. */
export function likelySettings(saves: Saves, defaults: string = ''): Settings {
  const pairs = `${defaults} ${storedSettings(saves)}`.matchAll(new RegExp(STORED_SETTINGS.pair, 'g'));
  return { ...DEFAULTS, ...Object.fromEntries([...pairs].map(([, name, value]) => [name, value])) };
}
