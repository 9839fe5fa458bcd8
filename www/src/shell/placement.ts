/** Keeps a message off every column's last card, and off the cards that it speaks of. */

import { setAttribute } from '../dom.ts';
import type { Context, Frame, PageIntent, View } from '../view.ts';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 4;
const STEPS_ACROSS = 24;

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** What must stay in sight, and the rest of the columns. */
function cardBoxes({ cards, slots, table }: Frame, refused: Frame['notices']): [Box[], Box[]] {
  const [kept, others]: [Box[], Box[]] = [[], []];
  for (const slot of slots) {
    const column = cards.filter((card) => card.column === slot.column).sort((one, other) => one.index - other.index);
    const from = refused.find((notice) => notice.kind === 'refused' && notice.column === slot.column);
    if (column.length === 0) kept.push({ ...slot, width: table.cardWidth, height: table.cardHeight });
    column.forEach(({ x, y, mark, height, index }, place) => {
      const next = column[place + 1];
      const box = {
        x,
        y,
        width: table.cardWidth,
        height: next && next.y > y ? next.y - y : (height ?? table.cardHeight),
      };
      const isSpokenOf = mark !== 'plain' || (from?.kind === 'refused' && index >= from.index);
      (next && !isSpokenOf ? others : kept).push(box);
    });
  }
  return [kept, others];
}

/**
 * The place in `area` that hides nothing kept and the least of the rest; of equals, the lowest and most central. With
 * `mayRise` it may lie over the header instead.
 */
function bestPlace(
  area: Box,
  { width, height }: Box,
  [kept, others]: [Box[], Box[]],
  mayRise: boolean,
): Box | undefined {
  const [slack, bottom] = [area.width - width, area.y + area.height - height - MARGIN];
  const around = kept.flatMap((box) => [box.y + box.height + MARGIN, box.y - height - MARGIN]);
  const heights = [bottom, area.y, ...around].filter((top) => top >= area.y && top <= bottom);
  let best: { box: Box; cost: number } | undefined;
  for (const y of mayRise ? [...heights, 0] : heights) {
    for (let step = 0; step <= STEPS_ACROSS; step += 1) {
      const box = { x: area.x + (slack * step) / STEPS_ACROSS, y, width, height };
      if (kept.some((card) => overlap(box, card) > 0)) continue;
      const cost = others.reduce(
        (sum, card) => sum + overlap(box, card),
        bottom - y + Math.abs(step - STEPS_ACROSS / 2),
      );
      if (!best || cost < best.cost) best = { box, cost };
    }
  }
  return best?.box;
}

export class Placement implements View {
  #context: Context;
  #frame: Frame | undefined;
  /** The frame that the showing message came with. */
  #told: Frame['notices'] = [];
  #placed = '';
  #request = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame): void {
    this.#frame = frame;
    if (frame.notices.length > 0) this.#told = frame.notices;
    // Measuring needs a layout, which the coming paint needs anyway.
    cancelAnimationFrame(this.#request);
    if (this.#placed || !this.#context.stage.messages.hidden)
      this.#request = requestAnimationFrame(() => this.#place());
  }

  hear({ kind }: PageIntent): void {
    if (kind === 'tell') queueMicrotask(() => this.#place());
  }

  #place(): void {
    const { messages, tableau, board } = this.#context.stage;
    const frame = this.#frame;
    if (!frame || frame.progress.isDragging) return;
    const text = messages.hidden ? '' : messages.textContent;
    // Making room changes the table, so a message that has been given room keeps it.
    if (messages.dataset.placed === 'apart' && text === this.#placed) return;
    this.#placed = text;
    setAttribute(messages, 'data-placed', text ? 'free' : false);
    tableau.style.marginBottom = '';
    if (!text) return;

    const boxOf = (node: HTMLElement): Box => ({
      x: node.offsetLeft,
      y: node.offsetTop,
      width: node.offsetWidth,
      height: node.offsetHeight,
    });
    const [kept, others] = cardBoxes(frame, this.#told);
    const ending = board.querySelector<HTMLElement>('.ending:not([hidden])');
    const [own, area] = [boxOf(messages), boxOf(tableau)];
    const bars = [...board.querySelectorAll<HTMLElement>(':scope > :is(.tools, .dock)')].filter(
      (node) => node.offsetParent,
    );
    const hasPlainHeader = area.y > MARGIN && bars.every((bar) => bar.offsetTop > area.y);
    const box = bestPlace(area, own, [ending ? [...kept, boxOf(ending)] : kept, others], hasPlainHeader);
    messages.style.translate = box ? `${Math.round(box.x - own.x)}px ${Math.round(box.y - own.y)}px` : '';
    if (box) return;
    setAttribute(messages, 'data-placed', 'apart');
    tableau.style.marginBottom = `${own.height + 2 * MARGIN}px`;
  }
}
