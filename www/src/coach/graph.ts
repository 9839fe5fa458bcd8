/** The chance of winning through a game, as a picture. Decisions are red, and luck is blue. */

import type { Report } from '#solver';
import { h, svg } from '../dom.ts';

const HEIGHT = 100;
/** About how much of the graph's width a pin takes on a phone. */
const PIN_SHARE = 0.07;

/** `length` is that of the whole line, of which the report may cover only the start. */
export function drawGraph({ chances, turns, losses, judgement }: Report, length: number): Element[] {
  const width = Math.max(length, 1);
  // A game that never stood well still shows its shape.
  const top = judgement ? Math.min(Math.max(...chances, 0.2) * 1.3, 1.15) : 1;
  const y = (chance: number = 0): number => HEIGHT * (1 - chance / top);
  const stroke = (at: number, from: number, to: number = 0): string => `M${at} ${y(from)}V${y(to)}`;

  const costs = new Map(losses.map(({ step, cost }) => [step + 1, cost]));
  const [outline, luck, decisions] = [[`M0 ${y(chances[0])}`], [''], ['']];
  chances.forEach((chance, at) => {
    const before = chances[at - 1];
    if (before === undefined) return;
    const decided = before - (costs.get(at) ?? 0);
    outline.push(`H${at - 0.5}V${y(decided)}H${at}V${y(chance)}`);
    if (costs.has(at)) decisions.push(stroke(at - 0.5, before, decided));
    if (turns.includes(at)) luck.push(stroke(at, decided, chance));
  });
  const mistakes = judgement?.mistakes ?? [];
  const pin = ({ step }: { step: number }, place: number): HTMLElement => {
    const node = h('b', 'pin', String(place + 1));
    // Pins that would touch take different heights.
    const crowd = mistakes.slice(0, place).filter((other) => Math.abs(other.step - step) < width * PIN_SHARE).length;
    node.style.left = `${((step + 0.5) / width) * 100}%`;
    node.style.top = `${18 + 33 * crowd}%`;
    return node;
  };
  return [
    svg(
      'svg',
      { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      svg('path', { class: 'area', d: `${outline.join('')}V${HEIGHT}H0z` }),
      svg('path', { class: 'level', d: outline.join('') }),
      svg('path', { class: 'luck', d: luck.join('') }),
      svg('path', { class: 'decision', d: decisions.join('') }),
    ),
    ...mistakes.map(pin).reverse(),
  ];
}
