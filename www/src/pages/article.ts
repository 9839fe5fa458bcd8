/** The example site's own script: its buttons, and a break before a new deal. */

import type { PanelName } from '../api.d.ts';

const game = document.querySelector('spider-solitaire');
const advertisement = document.querySelector<HTMLElement>('.break');
const goOn = advertisement?.querySelector('button');

for (const button of document.querySelectorAll<HTMLElement>('[data-open]')) {
  button.addEventListener('click', () => {
    game?.scrollIntoView({ block: 'nearest' });
    void game?.open(button.dataset.open as PanelName);
  });
}

game?.addEventListener('spider-before-start', ({ detail }) => {
  if (!advertisement || !goOn || detail.reason === 'restart') return;
  advertisement.hidden = false;
  const pressed = new Promise((resolve) => goOn.addEventListener('click', resolve, { once: true }));
  detail.waitUntil(pressed.then(() => Object.assign(advertisement, { hidden: true })));
  // The pause slot shows once this listener has returned.
  requestAnimationFrame(() => goOn.focus({ preventScroll: true }));
});
