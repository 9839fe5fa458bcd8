/** The two card faces. */

import { rankOf, type Suit, suitOf } from '../card.ts';
import { h, picture, svg } from '../dom.ts';

/** Narrower cards have one big suit in place of pips and figures. */
export const LARGE_CARD = 70;

/** Shapes on a 100-unit square. Glyphs would turn into emoji on phones. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M50 2C24 27 6 41 6 58c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 21-13 29h36c-8-8-12-17-13-29 4 6 11 10 19 10 11 0 20-8 20-20C94 41 76 27 50 2z',
  H: 'M50 95C24 68 4 52 4 31 4 17 14 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c14 0 24 11 24 25 0 21-20 37-46 64z',
  D: 'M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1z',
  C: 'M50 2a20 20 0 0 0-12 36l5 10-6-3A20 20 0 1 0 42 67l4-5c0 15-4 26-13 35h34c-9-9-13-20-13-35l4 5a20 20 0 1 0 5-22l-6 3 5-10A20 20 0 0 0 50 2z',
};

/**
 * Strokes 20 units high, drawn to stay apart at ten pixels: the 3 has a flat top, the J a bar and a deep hook, and the Q a
 * tail that crosses it. A font's are made for words.
 */
export const LETTER_PATHS: Record<string, string> = {
  A: 'M1.6 18.3 7.5 1.8l5.9 16.5M3.8 13.4h7.4',
  2: 'M2.2 5.8C3 .5 11.6 .3 11.6 6c0 4.5-8.6 7.5-9.5 12.2H12',
  3: 'M2.5 1.8h8.8L6 8c7.5-.3 7.7 10.3.5 10.3-2.1 0-3.7-.9-4.5-2.3',
  4: 'M10 18.3V1.8L1.6 13.6h11.3',
  5: 'M11.2 1.8H3.6L2.8 9c4-2.4 9-.8 9 4.2 0 5.7-7.2 6.4-9.7 3',
  6: 'M9.3 1.8C5 4.8 2.2 9 2.2 13.4a4.8 4.9 0 1 0 .5-2.1',
  7: 'M2 1.8h10L5.5 18.3',
  8: 'M7 9.4a3.9 3.85 0 1 1 .01 0zm0 0a4.8 4.45 0 1 0 .01 0z',
  9: 'M4.7 18.2C9 15.2 11.8 11 11.8 6.6a4.8 4.9 0 1 0-.5 2.1',
  10: 'M.2 3.3 2.3 1.8v16.5M11.5 1.7c-5.3 0-5.3 16.6 0 16.6s5.3-16.6 0-16.6z',
  J: 'M5.5 1.8h5.5v11.7c0 6.4-9 6.4-9 .2',
  Q: 'M7.5 1.7C0 1.7 0 17.3 7.5 17.3s7.5-15.6 0-15.6zM7.8 12.2l6 6.6',
  K: 'M2.4 1.8v16.5M12.2 1.8 2.8 11.4M6.4 8.3l6.3 10',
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

export function suitPicture(suit: Suit, className: string): SVGElement {
  return picture('0 0 100 100', className, svg('path', { d: SUIT_PATHS[suit] }));
}

function pipLayout(suit: Suit, [sides, middle]: [number[], number[]]): SVGElement {
  const size = sides.length > 3 ? 0.215 : 0.25;
  const column = (x: number, heights: number[]): SVGElement[] =>
    heights.map((height) => {
      const transform = `translate(${x} ${14 + height * 70})scale(${size} ${height > 0.5 ? -size : size})translate(-50 -50)`;
      return svg('path', { d: SUIT_PATHS[suit], transform });
    });
  return picture('0 0 100 98', 'pips body', ...column(25, sides), ...column(50, middle), ...column(75, sides));
}

/** Faces are cloned, which is quicker than building them. */
const built = new Map<string, HTMLElement>();

function build(card: string, rankText: string, isLarge: boolean): HTMLElement {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const pips = isLarge ? PIPS[rank] : undefined;
  const d = Object.hasOwn(LETTER_PATHS, rankText) && LETTER_PATHS[rankText];
  const index = d ? picture('0 0 16 20', 'rank', svg('path', { d })) : h('span', 'rank', rankText);
  const attributes = {
    class: 'face',
    part: 'face',
    'data-suit': suit,
    'data-rank': rankText,
    'data-king': rank === 'K',
    'aria-hidden': 'true',
  };
  return h(
    'div',
    attributes,
    index,
    suitPicture(suit, 'suit'),
    pips ? pipLayout(suit, pips) : suitPicture(suit, 'pip body'),
  );
}

/** `court` is the address of a figure for this card, if it is to have one. */
export function drawFace(card: string, rankText: string, isLarge: boolean, court: string | undefined): HTMLElement {
  const key = [card, rankText, isLarge].join();
  const model = built.get(key) ?? build(card, rankText, isLarge);
  built.set(key, model);
  const face = model.cloneNode(true) as HTMLElement;
  if (court) whenLoaded('court body', court, (figure) => face.lastChild?.replaceWith(figure));
  return face;
}

/** Covers a face with the owner's picture. */
export function layArt(face: HTMLElement, address: string, onError: () => void): void {
  const art = whenLoaded('art', address, (loaded) => {
    face.append(loaded);
    face.toggleAttribute('data-art', true);
  });
  art.addEventListener('error', onError);
}

/** What is drawn already stands in until a picture has arrived, and stays if it never does. */
function whenLoaded(className: string, src: string, show: (image: HTMLImageElement) => void): HTMLImageElement {
  const image = h('img', { class: className, alt: '', draggable: 'false', src });
  if (image.complete && image.naturalWidth > 0) show(image);
  else image.addEventListener('load', () => show(image), { once: true });
  return image;
}
