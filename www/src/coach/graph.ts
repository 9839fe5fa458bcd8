/** The chance of winning through a game, as a picture. Decisions are red, and luck is blue. */

import type { Report } from '#solver';
import { h, svg } from '../dom.ts';

const HEIGHT = 100;
/** The room that a pin has to itself, in pixels, unless that is more than this share of the graph's width. */
const PIN_ROOM = 44;
const MOST_PIN_SHARE = 0.15;
const PIN_HEIGHT = 22;

/** Shares of the width, in rising order, moved apart until each has its room. */
function spread(places: number[], room: number): number[] {
  const lastRoom = 1 - (places.length - 0.75) * room;
  let before = -0.75 * room;
  return places.map((place, index) => {
    before = Math.max(Math.min(place, lastRoom + index * room), before + room);
    return before;
  });
}

/** `length` is that of the whole line, and `pixels` the graph's width. A press on a mistake's pin goes to `onPin`, with its position. */
export function drawGraph(report: Report, length: number, pixels: number, onPin: (step: number) => void): Element[] {
  const { turns, losses, judgement } = report;
  const width = Math.max(length, 1);
  // Until a position's own chance is known, that of the one before stands in.
  const chances: number[] = [];
  for (const chance of report.chances.slice(0, report.chances.findLastIndex((known) => known !== null) + 1))
    chances.push(chance ?? chances.at(-1) ?? 0);
  // A game that never stood well still shows its shape.
  const top = judgement ? Math.min(Math.max(...chances, 0.2) * 1.3, 1.15) : 1;
  const y = (chance: number = 0): number => HEIGHT * (1 - chance / top);

  const [outline, luck, decisions] = [[`M0 ${y(chances[0])}`], [''], ['']];
  chances.forEach((chance, at) => {
    const before = chances[at - 1];
    if (before === undefined) return;
    const loss = losses.find(({ step, end }) => step < at && at <= end);
    const isTurn = turns.includes(at);
    const left = loss?.end === at ? Math.min(before, (chances[loss.step] ?? 0) - loss.cost) : before;
    const decided = isTurn ? left : chance;
    outline.push(`H${at - 0.5}V${y(decided)}H${at}V${y(chance)}`);
    if (loss && decided < before) decisions.push(`M${at - 0.5} ${y(before)}V${y(decided)}`);
    if (isTurn) luck.push(`M${at} ${y(decided)}V${y(chance)}`);
  });

  const mistakes = (judgement?.mistakes ?? []).map(({ step }, rank) => ({ step, rank }));
  mistakes.sort((one, other) => one.step - other.step);
  const shares = spread(
    mistakes.map(({ step }) => (step + 0.5) / width),
    Math.min(PIN_ROOM / pixels, MOST_PIN_SHARE),
  );
  const stems = mistakes.map(
    ({ step }, index) => `M${(shares[index] ?? 0) * width} ${PIN_HEIGHT}L${step + 0.5} ${y(chances[step])}`,
  );
  // The buttons beneath the graph do the same for the keyboard and a screen reader.
  const pins = mistakes.map(({ step, rank }, index) => {
    const pin = h('span', { class: 'pin-room', 'aria-hidden': 'true' }, h('b', 'pin', String(rank + 1)));
    pin.style.left = `${(shares[index] ?? 0) * 100}%`;
    pin.addEventListener('click', () => onPin(step));
    return pin;
  });
  return [
    svg(
      'svg',
      { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      svg('path', { class: 'area', d: `${outline.join('')}V${HEIGHT}H0z` }),
      svg('path', { class: 'level', d: outline.join('') }),
      svg('path', { class: 'luck', d: luck.join('') }),
      svg('path', { class: 'stem', d: stems.join('') }),
      svg('path', { class: 'decision', d: decisions.join('') }),
    ),
    ...pins,
  ];
}
