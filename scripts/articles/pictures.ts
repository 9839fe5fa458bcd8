/** Columns of small cards as SVG, for a page that runs no script to draw them. */

import { rankOf, suitOf } from '../../www/src/card.ts';
import { SUIT_PATHS } from '../../www/src/table/faces.ts';
import { type Html, html } from './html.ts';
import type { Page } from './page.ts';

const [WIDTH, HEIGHT, GAP] = [42, 58, 6];
/** How much shows of a covered card. */
const [FACE_STRIP, BACK_STRIP] = [19, 7];
const ARROW = 22;
/** A smaller picture lies in the middle of this much room, so that cards are of much the same size in all. */
const ROOM = { width: 2 * WIDTH + ARROW + 2 * GAP, height: HEIGHT + 2 * FACE_STRIP };

/** Once in a page. */
export const SHAPES = html`<svg class="shapes" aria-hidden="true"><defs>
  <rect id="card" width="${WIDTH}" height="${HEIGHT}" rx="4.5"/>
  <rect id="back" x="3" y="3" width="${WIDTH - 6}" height="${HEIGHT - 6}" rx="2.5"/>
  <path id="arrow" d="M3 0h15m-6-6 6 6-6 6"/>
  ${Object.entries(SUIT_PATHS).map(
    ([suit, d]) => html`<path id="${suit}" transform="translate(26 3.5)scale(.13)" d="${d}"/>
      <path id="big-${suit}" transform="translate(8 25)scale(.26)" d="${d}"/>`,
  )}
</defs></svg>`;

function card({ say }: Page, name: string, isLast: boolean): Html {
  if (name === '') return html`<use href="#card" class="space"/>`;
  if (name === '#') return html`<use href="#card" class="paper"/><use href="#back" class="back"/>`;
  const suit = suitOf(name);
  return html`<use href="#card" class="paper"/><g class="${suit}">
    <text x="3.5" y="15.5">${say(`index.${rankOf(name)}`)}</text><use href="#${suit}"/>
    ${isLast && html`<use href="#big-${suit}"/>`}
  </g>`;
}

/** `#` is a face-down card, `>` an arrow, and an empty string an empty column. */
export function cardPicture(page: Page, columns: readonly string[]): Html {
  let [x, height] = [0, 0];
  const drawn = columns.map((column) => {
    const left = x;
    x += GAP + (column === '>' ? ARROW : WIDTH);
    if (column === '>') return html`<use href="#arrow" class="arrow" x="${left}" y="${HEIGHT / 2}"/>`;
    let y = 0;
    return column.split(' ').map((name, place, all) => {
      const top = y;
      y += name === '#' ? BACK_STRIP : FACE_STRIP;
      height = Math.max(height, top + HEIGHT);
      return html`<g transform="translate(${left} ${top})">${card(page, name, place === all.length - 1)}</g>`;
    });
  });
  const [across, down] = [Math.max(x - GAP, ROOM.width), Math.max(height, ROOM.height)];
  const box = [(x - GAP - across) / 2, (height - down) / 2, across, down];
  return html`<svg class="picture" viewBox="${box.join(' ')}" aria-hidden="true">${drawn}</svg>`;
}
