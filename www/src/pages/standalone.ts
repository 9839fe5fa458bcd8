/** What the standalone page does once the game is playable: its title, the Back button, and offline play. */

import type { SpiderSolitaireElement } from '../api.d.ts';
import { closePanelsOnBack } from './back.ts';
import { followLanguage } from './page-lang.ts';

/** With a `<base>`, the page can be served as its folder without the last slash, where no service worker reaches. */
function addLastSlash(): void {
  const folder = new URL('.', document.baseURI);
  if (folder.href === `${location.origin}${location.pathname}/`) {
    history.replaceState(history.state, '', folder.href + location.search + location.hash);
  }
}

/** A language, a look or the list of puzzles is kept offline once it has been used, which may be before there is a service worker to see that. */
async function keepWhatIsUsed(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  new PerformanceObserver((files) => {
    for (const { name } of files.getEntries()) registration.active?.postMessage(name);
  }).observe({ type: 'resource', buffered: true });
}

export async function settleIn(element: SpiderSolitaireElement): Promise<void> {
  addLastSlash();
  followLanguage(element);
  closePanelsOnBack(element);
  const registration = await navigator.serviceWorker.register('service-worker.js');
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
  await keepWhatIsUsed();
}
