/** Fetches the views that can wait, and again after a failure. */

export type LaterModule = typeof import('./later.ts');

let failedImports = 0;

export async function importLater(): Promise<LaterModule> {
  const isRetry = failedImports > 0;
  try {
    return await import('./later.ts');
  } catch (error) {
    failedImports += 1;
    // Chromium remembers a failed import by its address, which it gives only in this message.
    const address = isRetry && /https?:\S+\.js/.exec(String(error))?.[0];
    if (!address) throw error;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}#${failedImports}`);
  }
}
