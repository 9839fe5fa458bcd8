/** What is drawn over the cards to go with words: arrows for moves, and the columns' numbers. */

import type { Sprite } from '#game';
import type { DescribedMove } from '#solver';
import { h, setChildren, svg } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { type Context, type Frame, showsOwnGame, type View } from '../view.ts';
import { mistakeAt, read } from './description.ts';

interface Point {
  x: number;
  y: number;
}

/** Room enough for a label, to either side of its middle and from top to bottom. */
const LABEL = { reach: 62, height: 24 };

type Kind = 'better' | 'played';

/** The last card of a column, or its slot. */
function endOf({ cards, slots }: Frame, column: number): Sprite | undefined {
  const own = cards.filter((card) => card.column === column);
  return own.find(({ index }) => index === own.length - 1) ?? slots[column - 1];
}

/** From the first card that moves to the one that it lands on, clear of both their ranks. */
function span(frame: Frame, head: Sprite | undefined, target: Sprite | undefined): [Point, Point] | undefined {
  const { cardWidth, cardHeight, rankSize } = frame.table;
  const middle = (sprite: Sprite): Point => ({
    x: sprite.x + cardWidth / 2,
    y: sprite.y + (sprite.lifts > 1 ? rankSize * 1.3 : (sprite.height ?? cardHeight) * 0.6),
  });
  return head && target && [middle(head), middle(target)];
}

function arrow(kind: Kind, [from, to]: [Point, Point], size: number): { shape: SVGElement; middle: Point } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  // Two arrows between the same cards bow apart.
  const bow = (kind === 'better' ? 0.16 : 0.48) * Math.sign(across);
  const bend = { x: from.x + across / 2 - down * bow, y: from.y + down / 2 + across * bow };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const back = (length: number, turn: number): string =>
    `${to.x - length * Math.cos(angle + turn)} ${to.y - length * Math.sin(angle + turn)}`;
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${back(size * 2, 0)}`;
  const shape = svg(
    'g',
    { 'data-arrow': kind, 'stroke-width': size },
    svg('path', { class: 'edge', d: shaft, 'stroke-width': size + 3 }),
    svg('path', { class: 'tip', d: `M${back(0, 0)}L${back(size * 3.4, 0.5)}L${back(size * 3.4, -0.5)}z` }),
    svg('path', { class: 'shaft', d: shaft }),
  );
  return { shape, middle: { x: (from.x + to.x) / 4 + bend.x / 2, y: (from.y + to.y) / 4 + bend.y / 2 } };
}

function placed(node: HTMLElement, { x, y }: Point): HTMLElement {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
  return node;
}

/** A column that is spread out goes on at the top of the next lane. An arrow at the foot of each lane says so. */
function laneEnds({ cards, table: { opened, cardWidth, cardHeight } }: Frame): HTMLElement[] {
  const column = cards.filter((card) => card.column === opened).sort((one, other) => one.index - other.index);
  return column
    .filter((card, place) => (column[place + 1]?.x ?? 0) > card.x)
    .map(({ x, y }) =>
      placed(h('b', { class: 'number', 'data-lane': true }, '↗\ufe0e'), { x: x + cardWidth / 2, y: y + cardHeight }),
    );
}

/** What was played from here, if the review's view finds fault with it. */
function faultyLine({ mode, progress }: Frame): DescribedMove[] {
  if (mode.kind !== 'reviewing' || progress.isPreviewing) return [];
  if (!mode.isPeeking) return mistakeAt(read(mode.report), progress.cursor)?.played ?? [];
  const chart = read(mode.chart);
  return chart?.isFinal && chart.played && chart.winnableTo === progress.cursor ? [chart.played] : [];
}

/** In a game, only those that a hint's words name: a row of numbers would be taken for ranks. */
function namedColumns({ say }: Words, frame: Frame): number[] {
  const { mode, plan, slots } = frame;
  if (mode.kind === 'exercising' ? mode.exercise.kind === 'lesson' : mode.kind === 'showing' && mode.isWatching)
    return [];
  if (!showsOwnGame(frame)) return slots.map(({ column }) => column);
  if (!plan) return [];
  const { gains, stages } = read(plan.advice);
  const named =
    stages.length > 1
      ? stages.filter(({ kind, end }) => end > plan.step && say(`stage.${kind}`).includes('{column}'))
      : gains.filter(({ kind }) => say(`gain.${kind}`).includes('{column}'));
  return [...new Set(named.flatMap(({ about }) => about.columns.slice(0, 1)))];
}

export class Pointers implements View {
  #context: Context;
  #layer = h('div', { class: 'pointers', 'aria-hidden': 'true' });

  constructor(context: Context) {
    this.#context = context;
    context.stage.board.append(this.#layer);
  }

  draw(frame: Frame): void {
    const line = faultyLine(frame);
    const [played] = line;
    const { cards, slots, table, progress } = frame;
    const [head] = cards.filter(({ mark }) => mark === 'hinted').sort((one, other) => one.index - other.index);
    const isWanted = head || table.stockHinted || !showsOwnGame(frame);
    if (table.opened) {
      setChildren(this.#layer, ...laneEnds(frame));
      return;
    }
    // Most frames have nothing to point at, and should not pay for it.
    if (!isWanted || progress.isDragging) {
      if (this.#layer.firstChild) this.#layer.replaceChildren();
      return;
    }
    const better = span(
      frame,
      head,
      [...cards, ...slots].find(({ mark }) => mark === 'hint-target'),
    );
    const first = played && (endOf(frame, played.from)?.index ?? 0) + 1 - played.count;
    const playedHead = cards.find(({ column, index }) => column > 0 && column === played?.from && index === first);
    const spans = { played: played && span(frame, playedHead, endOf(frame, played.to)), better };
    const [shapes, labels]: [SVGElement[], HTMLElement[]] = [[], []];
    for (const kind of ['played', 'better'] as const) {
      const ends = spans[kind];
      const drawn = ends && arrow(kind, ends, 2.5 + table.cardWidth / 24);
      if (drawn) shapes.push(drawn.shape);
      if (played) labels.push(this.#label(kind, drawn?.middle, line, labels[0]));
    }
    setChildren(
      this.#layer,
      svg('svg', {}, ...shapes),
      ...namedColumns(this.#context.words, frame).map((column) => this.#number(frame, column)),
      ...labels,
    );
  }

  /** A deal has no arrow, so its label lies at the foot of the table. */
  #label(kind: Kind, middle: Point | undefined, played: DescribedMove[], other: HTMLElement | undefined): HTMLElement {
    const { words, stage } = this.#context;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = stage.tableau;
    // The arrow is only the first of the moves that the words are about.
    const several = played.length === 2 && !played[1]?.card ? 'arrow.playedThenDeal' : 'arrow.playedFirst';
    const moved = kind === 'played' && played.length > 1 ? several : (`arrow.${kind}` as const);
    const text = words.say(middle ? moved : `arrow.${kind}Deal`, { all: played.filter(({ card }) => card).length });
    const label = h('span', { 'data-arrow': kind }, text);
    const foot = offsetTop + offsetHeight - LABEL.height;
    const { x, y } = middle ?? { x: offsetLeft + offsetWidth / 2, y: foot };
    const place = {
      x: Math.min(Math.max(x, offsetLeft + LABEL.reach), offsetLeft + offsetWidth - LABEL.reach),
      y: Math.min(y, foot),
    };
    const [otherX, otherY] = [Number.parseFloat(other?.style.left ?? ''), Number.parseFloat(other?.style.top ?? '')];
    const isInTheWay = Math.abs(place.x - otherX) < 2 * LABEL.reach && Math.abs(place.y - otherY) < LABEL.height;
    return placed(label, isInTheWay ? { ...place, y: otherY - LABEL.height } : place);
  }

  /** At the foot of the last card, where it hides no rank. */
  #number(frame: Frame, column: number): HTMLElement {
    const { x = 0, y = 0, height = null } = endOf(frame, column) ?? {};
    const { cardWidth, cardHeight, floor } = frame.table;

    const foot = Math.min(y + (height ?? cardHeight) + 4, floor - 7);
    return placed(h('b', 'number', String(column)), { x: x + cardWidth / 2, y: foot });
  }
}
