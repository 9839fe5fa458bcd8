/** Fetches one of the game's scripts, and again after a failure. */

import { scriptAddress } from '#files';

/** `name` is how the script's file begins. */
export function importer<Module>(name: string, load: () => Promise<Module>): () => Promise<Module> {
  let failures = 0;
  /** Where the script is, which only the browser knows once a site's bundler has renamed it. */
  let address: string | undefined;
  let watcher: PerformanceObserver | undefined;
  const watchForAddress = (): PerformanceObserver => {
    const start = scriptAddress().replace(/[^/]*$/, name);
    const observer = new PerformanceObserver((files) => {
      address ??= files.getEntries().find((file) => file.name.startsWith(start))?.name;
    });
    observer.observe({ type: 'resource' });
    return observer;
  };
  return async () => {
    watcher ??= watchForAddress();
    try {
      const module = await load();
      watcher.disconnect();
      return module;
    } catch (error) {
      failures += 1;
      if (failures === 1 || !address) throw error;
      // Chromium remembers a failed import by its address, so this asks for the same file by another.
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}#${failures}`);
    }
  };
}
