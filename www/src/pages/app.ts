/** The standalone page: takes the keyboard, and installs itself for offline play. */

import '../index.ts';
import { closePanelsOnBack } from './back.ts';

const element = document.querySelector('spider-solitaire');

/** With a `<base>`, the page can be served as its folder without the last slash, where no service worker reaches. */
function addLastSlash(): void {
  const folder = new URL('.', document.baseURI);
  if (folder.href === `${location.origin}${location.pathname}/`) {
    history.replaceState(history.state, '', folder.href + location.search + location.hash);
  }
}

async function start(): Promise<void> {
  await element?.ready;
  // Inside someone's frame it is an embed, which takes neither the keyboard nor a service worker.
  if (window !== top) return;
  addLastSlash();
  element?.focus({ preventScroll: true });
  if (element) closePanelsOnBack(element);
  // Not before there is a result to lose, since Firefox asks the player.
  element?.addEventListener('spider-win', () => navigator.storage?.persist?.().catch(() => undefined), { once: true });
  const registration = await navigator.serviceWorker?.register('service-worker.js');
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}

// Without a service worker the game still plays, only not offline.
start().catch(() => undefined);
