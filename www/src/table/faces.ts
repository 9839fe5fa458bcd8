/** The two card faces. */

import { h, picture, svg } from '../dom.ts';

/** Shapes on a 100-unit square. Glyphs would turn into emoji on phones. */
const SUIT_PATHS: Record<string, string> = {
  S: 'M50 2C24 27 6 41 6 58c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 21-13 29h36c-8-8-12-17-13-29 4 6 11 10 19 10 11 0 20-8 20-20C94 41 76 27 50 2z',
  H: 'M50 95C24 68 4 52 4 31 4 17 14 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c14 0 24 11 24 25 0 21-20 37-46 64z',
  D: 'M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1z',
  C: 'M50 2a20 20 0 0 0-12 36l5 10-6-3A20 20 0 1 0 42 67l4-5c0 15-4 26-13 35h34c-9-9-13-20-13-35l4 5a20 20 0 1 0 5-22l-6 3 5-10A20 20 0 0 0 50 2z',
};

/** For each rank, the heights of its pips in the side columns and in the middle one, from 0 to 1. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

function suitPicture(suit: string, className: string): SVGElement {
  return picture('0 0 100 100', className, svg('path', { d: SUIT_PATHS[suit] }));
}

function pipLayout(suit: string, [sides, middle]: [number[], number[]]): SVGElement {
  const size = sides.length > 3 ? 0.215 : 0.25;
  const column = (x: number, heights: number[]): SVGElement[] =>
    heights.map((height) => {
      const transform = `translate(${x} ${14 + height * 70})scale(${size} ${height > 0.5 ? -size : size})translate(-50 -50)`;
      return svg('path', { d: SUIT_PATHS[suit], transform });
    });
  return picture('0 0 100 98', 'pips', ...column(25, sides), ...column(50, middle), ...column(75, sides));
}

/** `court` is the address of a figure for this card, if it is to have one. */
export function drawFace(card: string, rankText: string, isLarge: boolean, court: string | undefined): HTMLElement {
  const [rank = '', suit = ''] = card;
  const pips = isLarge ? PIPS[rank] : undefined;
  const body = pips ? pipLayout(suit, pips) : suitPicture(suit, 'pip');
  const index = h('span', rankText.length > 1 ? 'rank wide' : 'rank', rankText);
  const attributes = { class: 'face', part: 'face', 'data-suit': suit, 'aria-hidden': 'true' };
  const face = h('div', attributes, index, suitPicture(suit, 'suit'), body);
  if (court) {
    // The pip stands in until the figure has arrived, and stays if it never does.
    const figure = h('img', { class: 'court', alt: '', draggable: 'false', src: court });
    const show = (): void => body.replaceWith(figure);
    if (figure.complete && figure.naturalWidth > 0) show();
    else figure.addEventListener('load', show, { once: true });
  }
  return face;
}
