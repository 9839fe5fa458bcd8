/**
 * Copies every change to IndexedDB, and merges those copies back in after the game has opened. That covers a browser that
 * is killed before `localStorage` reaches the disk, and a `localStorage` that is full.
 */
import type { Records } from '#records';
import type { Saves } from '../engine/storage.ts';
import type { FirstContext, PageIntent, View } from '../view.ts';
import { type Entry, entryOf, type Name, readEntries, replaceEntries } from './database.ts';
import { replay } from './replay.ts';

/** Some browsers never answer, and Statistics must open all the same. */
const READ_WAIT_MILLIS = 2000;
const RETRY_MILLIS = 1500;

function isEmpty(values: object): boolean {
  return Object.keys(values).length === 0;
}

/** A browser that blocks `localStorage` has been told to keep nothing for this site. */
export function isStorageOpen(saves: Saves): saves is Saves & { prefix: string } {
  try {
    return Boolean(saves.prefix && localStorage);
  } catch {
    return false;
  }
}

export class Journal implements View {
  #context: FirstContext;
  #saves: Saves;
  #prefix: string;
  #entries: Promise<Entry[]>;
  #records: Records | undefined;
  /** This page's latest entry for each key, which the next takes the place of. */
  #names = new Map<string, Name>();
  #writing = 0;
  #retryAt = 0;
  /** Other tabs cannot hear of a value that `localStorage` has refused in any other way. */
  #tabs: BroadcastChannel;

  constructor(context: FirstContext, saves: Saves, prefix: string) {
    [this.#context, this.#saves, this.#prefix] = [context, saves, prefix];
    this.#entries = readEntries(prefix).catch(() => []);
    this.#tabs = new BroadcastChannel(prefix);
    this.#tabs.onmessage = ({ data }) => this.#takeIn(data);
    const { signal } = context;
    signal.addEventListener('abort', () => this.#tabs.close());
    addEventListener('pagehide', () => this.#writeNews(), { signal });
    addEventListener('storage', ({ key }) => key?.startsWith(prefix) && this.#mend(key.slice(prefix.length)), {
      signal,
    });
    this.#write();
  }

  /** Brings storage up to date. It ends when that is done, or when the journal has been too slow to wait for. */
  async restoreWith(records: Records): Promise<void> {
    const restored = this.#entries.then(async (entries) => {
      const hasNews = await replay(this.#prefix, entries, records);
      this.#records = records;
      for (const key in this.#saves.written) this.#mend(key);
      if (hasNews) this.#context.dispatch('restored');
    });
    const isRead = this.#entries.then(() => true);
    if (await Promise.race([isRead, new Promise((resolve) => setTimeout(resolve, READ_WAIT_MILLIS))])) await restored;
  }

  /** In a task of its own, since drawing a deal takes all that one task may. */
  afterDraw(): void {
    if (!isEmpty(this.#saves.outbox)) setTimeout(() => performance.now() >= this.#retryAt && this.#writeNews());
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'changed') this.afterDraw();
  }

  #writeNews(): void {
    if (!isEmpty(this.#saves.outbox)) this.#write();
  }

  #write(): void {
    const { outbox, unsaved } = this.#saves;
    const added = Object.entries(outbox).map(([key, value]) => entryOf(key, value));
    const old = added.flatMap(([[, , key]]) => (this.#names.has(key) ? [this.#names.get(key) as Name] : []));
    for (const [name] of added) {
      delete outbox[name[2]];
      this.#names.set(name[2], name);
    }
    const refused = added.filter(([[, , key]]) => key in unsaved);
    if (refused.length > 0 && !this.#context.signal.aborted) this.#tabs.postMessage(refused);
    this.#writing += 1;
    const fail = (): boolean => {
      for (const [[, , key], value] of added) outbox[key] ??= this.#saves.written[key] ?? value;
      this.#retryAt = performance.now() + RETRY_MILLIS;
      return false;
    };
    void replaceEntries(this.#prefix, old, added)
      .then(() => true, fail)
      .then((isWritten) => this.#afterWriting(isWritten));
  }

  #afterWriting(isWritten: boolean): void {
    const saves = this.#saves;
    this.#writing -= 1;
    // A write that has failed before this one is still in the outbox.
    const isWorking = isWritten && (saves.isJournalWorking !== false || isEmpty(saves.outbox));
    const hasChanged = isWorking !== saves.isJournalWorking;
    saves.isJournalWorking = isWorking;
    if (isWorking && this.#writing === 0 && isEmpty(saves.outbox)) this.#records?.dropMigrated();
    if (hasChanged && !isEmpty(saves.unsaved)) this.#context.dispatch({ kind: 'stored' });
  }

  #mend(key: string): void {
    if (this.#records?.mend(key)) this.#context.dispatch({ kind: 'stored' });
  }

  #takeIn(entries: Entry[]): void {
    const records = this.#records;
    // Until the journal has been replayed, they wait with its entries.
    if (!records) void this.#entries.then((all) => all.push(...entries));
    else if (entries.filter(([[, , key], value]) => records.restore(key, value).isNews).length > 0)
      this.#context.dispatch({ kind: 'stored' });
  }
}
