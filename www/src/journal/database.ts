/**
 * The journal's entries in IndexedDB. Each is one page's work on one value, and is never changed, so any page can drop it
 * without losing what another has just written.
 */
import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';

/** When it was written, a random number that keeps it apart, and the key of its value. */
export type Name = [at: number, chance: number, key: string];
export type Entry = [name: Name, value: string];

/** A connection stays open, so an element that is put back uses the one it had. */
const databases = new Map<string, UseStore>();

function database(prefix: string): UseStore {
  const found = databases.get(prefix) ?? createStore(`${prefix}journal`, 'entries');
  databases.set(prefix, found);
  return found;
}

export function entryOf(key: string, value: string): Entry {
  return [[Date.now(), Math.random(), key], value];
}

/** What is not an entry is left alone. */
export async function readEntries(prefix: string): Promise<Entry[]> {
  const isEntry = (entry: [unknown, unknown]): entry is Entry =>
    Array.isArray(entry[0]) && typeof entry[0][2] === 'string' && typeof entry[1] === 'string';
  return (await entries<Name, string>(database(prefix))).filter(isEntry);
}

/** It does all or nothing. */
export async function replaceEntries(prefix: string, old: Name[], added: Entry[]): Promise<void> {
  await database(prefix)('readwrite', (store) => {
    for (const name of old) store.delete(name);
    for (const [name, value] of added) store.put(value, name);
    // Otherwise it waits to hear from this page again, which may be closing.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}
