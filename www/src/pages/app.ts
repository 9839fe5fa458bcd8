/** The standalone page: takes the keyboard, and installs itself for offline play. */

import '../index.ts';
import { closePanelsOnBack } from './back.ts';

const element = document.querySelector('spider-solitaire');

async function start(): Promise<void> {
  await element?.ready;
  // Inside someone's frame it is an embed, which takes neither the keyboard nor a service worker.
  if (window !== top) return;
  element?.focus({ preventScroll: true });
  if (element) closePanelsOnBack(element);
  const registration = await navigator.serviceWorker?.register('service-worker.js');
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}

// Without a service worker the game still plays, only not offline.
start().catch(() => undefined);
