/** Gives the journal's entries to Rust, and drops those that have done their job. */
import type { Records } from '#records';
import { type Entry, entryOf, type Name, replaceEntries } from './database.ts';

/** Chromium writes `localStorage` to disk late, and after a large write much later. */
const KEPT_MILLIS = 60 * 60 * 1000;
const SLICE_MILLIS = 10;

/** Gives whether storage had lacked anything. */
export async function replay(prefix: string, entries: Entry[], records: Records): Promise<boolean> {
  const isLast = ([[, , key]]: Entry): boolean => records.isRestoredLast(key);
  const [spent, waiting] = [[] as Name[], new Map<string, Name[]>()];
  let [hasNews, sliceStart] = [false, performance.now()];
  for (const [name, value] of [...entries.filter((entry) => !isLast(entry)), ...entries.filter(isLast)]) {
    const [at, , key] = name;
    const { holder, isNews } = records.restore(key, value);
    hasNews ||= isNews;
    if (holder === 'storage' && !isNews && Math.abs(Date.now() - at) > KEPT_MILLIS) spent.push(name);
    if (holder === 'memory') waiting.set(key, [...(waiting.get(key) ?? []), name]);
    if (performance.now() - sliceStart < SLICE_MILLIS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }

  // While storage stays full, every visit would add more entries for the same keys.
  const joined: Entry[] = [];
  for (const [key, names] of waiting) {
    const value = names.length > 1 && records.waiting(key);
    if (!value) continue;
    spent.push(...names);
    joined.push(entryOf(key, value));
  }
  // If this fails, the entries are there for the next visit.
  if (spent.length > 0) replaceEntries(prefix, spent, joined).catch(() => undefined);
  return hasNews;
}
