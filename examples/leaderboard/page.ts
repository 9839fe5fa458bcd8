/** Shows the best wins of the daily deal on the table, and sends the player's own. */

import type { SpiderEventDetails, SpiderSolitaireElement } from '../../www/src/api.d.ts';
import type { Entry } from './entries.ts';

const game = document.querySelector('spider-solitaire') as SpiderSolitaireElement;
const form = document.querySelector('form') as HTMLFormElement;
const [caption, rows, news] = ['caption', 'tbody', '#news'].map((name) => document.querySelector(name)) as [
  HTMLElement,
  HTMLTableSectionElement,
  HTMLElement,
];
const buttons = document.querySelectorAll<HTMLElement>('[data-suits]');
let win: SpiderEventDetails['spider-win'] | undefined;
let shown = { daily: '', suits: 0 };

async function ask<T>(address: string, options?: RequestInit): Promise<T> {
  const response = await fetch(address, options);
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

async function showBoard(): Promise<void> {
  const deal = shown;
  const best = await ask<Entry[]>(`leaderboard?daily=${deal.daily}&suits=${deal.suits}`);
  if (deal !== shown) return;
  caption.textContent = `${deal.daily}, ${deal.suits === 1 ? '1 suit' : `${deal.suits} suits`}`;
  rows.replaceChildren();
  for (const [place, { name, score, moves }] of best.entries()) {
    const row = rows.insertRow();
    // As text, so that a name can never be taken for HTML.
    for (const value of [place + 1, name, score, moves]) row.insertCell().textContent = String(value);
  }
  news.textContent = best.length > 0 ? '' : 'Nobody has won this deal yet.';
}

function tellFailure(place: Element | null): (error: Error) => void {
  return ({ message }) => place?.replaceChildren(`That did not work. ${message}`);
}

game.addEventListener('spider-start', ({ detail: { daily, suits } }) => {
  form.hidden = true;
  if (!daily) return;
  shown = { daily, suits };
  for (const button of buttons) button.setAttribute('aria-pressed', String(button.dataset.suits === String(suits)));
  showBoard().catch(tellFailure(news));
});

game.addEventListener('spider-win', ({ detail }) => {
  win = detail;
  form.hidden = !detail.daily || detail.assisted;
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const body = JSON.stringify({ ...win, name: new FormData(form).get('name') });
  const added = (): void => {
    form.hidden = true;
    showBoard().then(() => {
      news.textContent = 'Your score has been added.';
      news.scrollIntoView({ block: 'nearest' });
    }, tellFailure(news));
  };
  ask('leaderboard', { method: 'POST', body }).then(added, tellFailure(form.querySelector('output')));
});

for (const button of buttons) {
  button.addEventListener('click', () =>
    game.newGame({ daily: true, suits: Number(button.dataset.suits) as 1 | 2 | 4 }),
  );
}
