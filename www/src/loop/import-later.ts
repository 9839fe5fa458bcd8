/** Fetches the views that can wait, and again after a failure. */

import { scriptAddress } from '#files';

export type LaterModule = typeof import('./later.ts');

let failures = 0;
/** Where the script is, which only the browser knows once a site's bundler has renamed it. */
let address: string | undefined;

function watchForAddress(): PerformanceObserver {
  const start = scriptAddress().replace(/[^/]*$/, 'later-');
  const observer = new PerformanceObserver((files) => {
    address ??= files.getEntries().find(({ name }) => name.startsWith(start))?.name;
  });
  observer.observe({ type: 'resource' });
  return observer;
}

let watcher: PerformanceObserver | undefined;

export async function importLater(): Promise<LaterModule> {
  watcher ??= watchForAddress();
  try {
    const module = await import('./later.ts');
    watcher.disconnect();
    return module;
  } catch (error) {
    failures += 1;
    if (failures === 1 || !address) throw error;
    // Chromium remembers a failed import by its address, so this asks for the same file by another.
    return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}#${failures}`);
  }
}
