/** Animates the way from each frame to the next. The cards are drawn already, in their final places. */

import type { Notice, Sprite } from '#game';
import { type Place, placeOf, styleOf } from '../table/place.ts';
import { type Context, type Frame, happened, isJump, type View } from '../view.ts';
import { Bonus } from './bonus.ts';
import { dealGame, dealRow } from './dealing.ts';
import { type Departure, flyRun, RUN_TIMES } from './finished-run.ts';
import { Flyer, IN_FLIGHT, placeIn } from './flyer.ts';
import { paceOf } from './pace.ts';

const RUN_LENGTH = 13;
const TURN_AFTER_MILLIS = 60;
const NUDGE_MILLIS = 300;

function isFinished({ column, face }: Sprite): boolean {
  return column === 0 && face !== null;
}

function isSamePlace(one: Place, other: Place): boolean {
  return one.x === other.x && one.y === other.y;
}

function sizeOf({ table, slots, cards }: Frame): string {
  return [table.cardWidth, table.rankSize, slots[0]?.x, slots[0]?.y, cards.length].join();
}

function nudge(node: Element, pace: number): void {
  const shake = [0, -6, 5, -3, 0].map((x) => `translateX(${x}px)`);
  node.animate(pace ? { transform: shake } : { opacity: [0.6, 1] }, NUDGE_MILLIS);
}

export class Motion implements View {
  #context: Context;
  #bonus: Bonus;
  #flyers: Flyer[] = [];
  #size = '';
  #floor = 0;

  constructor(context: Context) {
    [this.#context, this.#bonus] = [context, new Bonus(context)];
  }

  /** A drag moves its cards between frames. */
  overhear(): void {
    for (const flyer of this.#flyers) if (flyer.sprite.mark === 'dragged') flyer.place = placeIn(flyer.node.style);
  }

  /**
   * Cards that only change their place are sent off at once, which takes no layout and no paint. A deal and a
   * finished run need more, so all of that waits. So does making room for the card of a game that is over.
   */
  startMotion(frame: Frame): boolean {
    const pace = paceOf(frame);
    if (pace && frame.ending && frame.table.floor !== this.#floor) return true;
    if (!pace || !happened(frame, 'shifted', 'dealt', 'started')) return false;
    if (happened(frame, 'dealt', 'started', 'finished')) return true;
    for (const departure of this.#departures(frame)) {
      const { flyer, before } = departure;
      flyer.node.style.translate = styleOf(flyer.place).translate;
      this.#glide(departure, pace);
      // Its face is still to be drawn.
      if (!before.face) flyer.sprite = before;
    }
    return true;
  }

  draw(frame: Frame): void {
    const [pace, size] = [paceOf(frame), sizeOf(frame)];
    const isDealt = frame.notices.some((notice) => notice.kind === 'started' && notice.fresh);
    if (frame.notices.length > 0) this.#bonus.giveWay();
    if (happened(frame, 'started', 'undone')) this.#bonus.remove();
    if (size !== this.#size || isDealt) this.#begin(frame, isDealt ? pace : 0);
    else this.#follow(frame, pace);
    [this.#size, this.#floor] = [size, frame.table.floor];
    for (const notice of frame.notices) if (notice.kind === 'refused') this.#showRefusal(notice, pace);
  }

  /** With a pace, the game is seen to be dealt. */
  #begin({ cards, table }: Frame, pace: number): void {
    for (const flyer of this.#flyers) {
      flyer.sprite = cards[flyer.sprite.id] ?? flyer.sprite;
      flyer.land();
    }
    const nodes: HTMLElement[] = [];
    for (const node of this.#context.stage.board.querySelectorAll<HTMLElement>('.cards [data-id]'))
      nodes[Number(node.dataset.id)] = node;
    this.#flyers = cards.flatMap((sprite) => {
      const node = nodes[sprite.id];
      return node ? [new Flyer(node, sprite, placeOf(sprite, table))] : [];
    });
    const stock = this.#flyers.filter(({ sprite }) => !sprite.column && !sprite.face);
    const top = stock.find(({ sprite }) => sprite.z === stock.length);
    if (pace && top) dealGame(this.#flyers, top.place, pace);
  }

  #follow(frame: Frame, pace: number): void {
    const turned = this.#flyers.filter(({ sprite }) => !sprite.face && frame.cards[sprite.id]?.face);
    const departures = this.#departures(frame);
    const finished = departures.filter(({ flyer, before }) => isFinished(flyer.sprite) && !isFinished(before));
    const gathered = this.#finishRuns(finished, frame, pace);
    if (!pace) return;
    const dealt = departures.filter(({ flyer, before }) => !before.column && !before.face && flyer.sprite.column > 0);
    dealRow(
      dealt.map(({ flyer, from }) => [flyer, from]),
      pace,
    );
    // When a bar takes room from the table, every card shifts a little, which is not worth a hundred animations.
    const isSeen = (one: Departure): boolean => frame.table.floor === this.#floor || one.wasFlying;
    for (const one of departures.filter(isSeen))
      if (!gathered.includes(one) && !dealt.includes(one)) this.#glide(one, pace);
    const arrivals = [...gathered, ...dealt].map(({ flyer }) => flyer);
    const wasUnderRun = ({ sprite }: Flyer): boolean => gathered[0]?.before.column === sprite.column;
    for (const flyer of turned) {
      if (!arrivals.includes(flyer)) flyer.turnUp(wasUnderRun(flyer) ? RUN_TIMES.leave + 200 : TURN_AFTER_MILLIS, pace);
    }
  }

  /** Takes in the frame, and gives the cards whose place it changes. Their earlier animations are ended. */
  #departures({ cards, table }: Frame): Departure[] {
    const changed = this.#flyers.filter(({ sprite }) => sprite !== cards[sprite.id]);
    const departures: Departure[] = [];
    // All are read before any is landed, so that styles are computed once.
    for (const flyer of changed) {
      const [before, sprite] = [flyer.sprite, cards[flyer.sprite.id] ?? flyer.sprite];
      const place = placeOf(sprite, table);
      const hasMoved = sprite.mark !== 'dragged' && !isSamePlace(place, flyer.place);
      if (hasMoved) departures.push({ flyer, before, from: flyer.onScreen, wasFlying: flyer.isFlying });
      [flyer.sprite, flyer.place] = [sprite, place];
    }
    for (const { flyer } of departures) flyer.land();
    for (const flyer of changed) {
      if (flyer.sprite.mark === 'dragged' || (flyer.sprite.focused && flyer.node.hidden)) flyer.land();
      else if (flyer.isFlying) flyer.keepHeight();
    }
    return departures;
  }

  #glide({ flyer, before, from, wasFlying }: Departure, pace: number): void {
    const isRaised = before.column !== flyer.sprite.column || before.mark === 'dragged' || wasFlying;
    flyer.glide(from, 0, pace, isRaised ? IN_FLIGHT + flyer.sprite.z : undefined);
  }

  /** Gives the cards that it has sent off. After a jump along the game, runs only glide. */
  #finishRuns(finished: Departure[], frame: Frame, pace: number): Departure[] {
    if (isJump(frame) || !happened(frame, 'finished')) return [];
    // In each pile the king lies on top.
    finished.sort((one, other) => other.flyer.sprite.z - one.flyer.sprite.z);
    for (let first = 0; first < finished.length; first += RUN_LENGTH) {
      const run = finished.slice(first, first + RUN_LENGTH);
      const gathered = pace ? flyRun(run, frame.table, pace) : undefined;
      if (run[0]) this.#bonus.show(frame, run[0].flyer.place, gathered, pace);
    }
    return finished;
  }

  #showRefusal({ why, column, index }: Notice & { kind: 'refused' }, pace: number): void {
    const { board, stock } = this.#context.stage;
    if (why === 'emptyColumn') {
      for (const slot of board.querySelectorAll<HTMLElement>('.slot[role]')) slot.dataset.mark = 'needed';
    }
    if (why === 'emptyColumn' || column === 0) nudge(stock, pace);
    for (const { node, sprite, isFlying } of this.#flyers) {
      if (column > 0 && sprite.column === column && sprite.index >= index && !isFlying) nudge(node, pace);
    }
  }
}
