/** The standalone page. */

import '../index.ts';

async function start(): Promise<void> {
  const element = document.querySelector('spider-solitaire');
  await element?.ready;
  // Inside someone's frame it is an embed, which takes neither the keyboard nor a service worker.
  if (!element || window !== top) return;
  element.focus({ preventScroll: true });
  // Not before there is a result to lose, since Firefox asks the player.
  element.addEventListener('spider-win', () => navigator.storage?.persist?.().catch(() => undefined), { once: true });
  await (await import('./standalone.ts')).settleIn(element);
}

// Without a service worker the game still plays, only not offline.
start().catch(() => undefined);
