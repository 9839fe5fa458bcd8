/** Which cards have yet to turn up: the deck, less what the player can see. */

import { RANKS, SUITS } from '../card.ts';
import { h } from '../dom.ts';
import { suitPicture } from '../table/faces.ts';
import type { Panel, PanelContext } from './panel.ts';

export function unseenPanel({ words, frame: { cards, progress } }: PanelContext): Panel {
  const { say } = words;
  const suits = SUITS.slice(0, progress.suits);
  const copies = cards.length / RANKS.length / suits.length;
  const unseen = (card: string): number => copies - cards.filter(({ face }) => face === card).length;
  const cell = (count: number): HTMLElement => h('td', { 'data-some': count > 0 }, String(count));
  const row = (suit: (typeof SUITS)[number]): HTMLElement => {
    const sign = h(
      'div',
      { class: 'face', 'data-suit': suit, role: 'img', 'aria-label': words.suit(suit)() },
      suitPicture(suit, ''),
    );
    return h('tr', '', h('th', { scope: 'row' }, sign), ...RANKS.map((rank) => cell(unseen(rank + suit))));
  };
  const totals = RANKS.map((rank) => cell(suits.reduce((sum, suit) => sum + unseen(rank + suit), 0)));
  const table = h(
    'table',
    'unseen-cards',
    h('thead', '', h('tr', '', h('td'), ...RANKS.map((rank) => h('th', { scope: 'col' }, say(`index.${rank}`))))),
    h('tbody', '', ...suits.map(row)),
    suits.length > 1 &&
      h('tfoot', '', h('tr', '', h('th', { scope: 'row', 'aria-label': say('unseen.all') }, 'Σ'), ...totals)),
  );
  const count = cards.filter(({ face }) => !face).length;
  return {
    title: say('unseen'),
    content: [h('p', '', say('unseen.about', { count })), table, h('p', 'quiet', say('unseen.find'))],
  };
}
