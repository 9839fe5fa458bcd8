/** Where an element's data is kept. What is kept there, and how, is Rust's business. */
import { DEFAULTS, type Settings, STORED_SETTINGS } from '#catalogue';

/** Values by their keys. */
export type Values = Record<string, string>;

/** Both wasm modules read and change it. It outlives a crash of either. */
export interface Saves {
  /** What its keys in `localStorage` begin with; none when nothing is to be saved. */
  prefix: string | undefined;
  /** What storage would not keep. */
  unsaved: Values;
  /** What this page has added to each value, and the part of that which the journal has yet to take. */
  written: Values;
  outbox: Values;
  /** Unknown until the journal has been tried. */
  isJournalWorking?: boolean;
}

export function savesFor(storageKey: string): Saves {
  // The colon ends the key, so that one key is never the start of another.
  const prefix =
    storageKey === 'none' ? undefined : `spider:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '\ufffd'))}:`;
  return { prefix, unsaved: Object.create(null), written: Object.create(null), outbox: Object.create(null) };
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
