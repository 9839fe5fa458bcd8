/** Keeps one node for each card, and makes the nodes match the latest frame. */

import type { Notice, Sprite } from '#game';
import { rankOf } from '../card.ts';
import { type Attributes, h, setAttribute } from '../dom.ts';
import { type FirstContext, type Frame, happened } from '../view.ts';
import { drawFace, layArt } from './faces.ts';
import { flightsFor } from './flights.ts';
import { nudge, paceFor, placeOf, styleOf, turnUp } from './motion.ts';
import { type Flight, Piece } from './piece.ts';

const LARGE_CARD = 70;
const MOST_CARDS = 104;

export class Cards {
  /** Its role makes screen readers pass the arrows and letters on. */
  readonly layer = h('div', { class: 'cards', role: 'application' });

  #context: FirstContext;
  #pieces: Piece[] = [];
  #columns: { group: HTMLElement; slot: HTMLElement }[] = [];
  #spaces = h('div');
  #tray = h('div', { 'aria-hidden': 'true' }, this.#spaces);
  #size = '';
  #lastSpace = '';
  #frame: Frame | undefined;
  #ownersFaces: string | undefined;
  /** Those of which the owner has been told that one is missing. */
  #missingFaces: string | undefined;
  #courts: Record<string, string> = {};

  constructor(context: FirstContext) {
    this.#context = context;
    this.layer.append(this.#tray);
    context.stage.tableau.after(this.layer);
    // While the game is still on its way, there is time to make its nodes.
    for (let id = 0; id < MOST_CARDS; id += 1) this.#pieces.push(new Piece(id));
  }

  /** Makes the next frame redraw everything, without animation. */
  applyLook(ownersFaces: string | undefined): void {
    this.#ownersFaces = ownersFaces;
    this.#size = '';
  }

  /**
   * Cards that only change their place are sent off at once, which takes no layout and no paint. A dealt row needs ten new
   * faces, so all of it waits.
   */
  startMotion(frame: Frame): boolean {
    const pace = paceFor(frame.settings.speed);
    if (!pace || !happened(frame, 'shifted', 'dealt') || happened(frame, 'finished')) return false;
    if (happened(frame, 'dealt')) return true;
    for (const [id, flight] of flightsFor(frame, this.#pieces, false)) {
      const [piece, sprite] = [this.#pieces[id], frame.cards[id]];
      if (!piece || !sprite) continue;
      piece.land();
      piece.place = placeOf(sprite, frame.table);
      piece.node.style.translate = styleOf(piece.place).translate;
      piece.fly(flight, piece.place, pace, sprite);
    }
    return true;
  }

  draw(frame: Frame): void {
    const { table, cards, slots, notices } = frame;
    this.#frame = frame;
    const hadFocus = this.layer.contains(this.#context.stage.shadow.activeElement);
    const size = [table.cardWidth, table.rankSize, slots[0]?.x, slots[0]?.y].join();
    const isDealt = notices.some((notice) => notice.kind === 'started' && notice.fresh);
    const isRedrawn = size !== this.#size;
    const pace = this.#size && (isDealt || !isRedrawn) ? paceFor(frame.settings.speed) : 0;
    this.#size = size;

    // Read where cards in flight are before writing anything, so that styles are computed once.
    const flights = pace ? flightsFor(frame, this.#pieces, isDealt) : new Map<number, Flight>();
    this.#drawBases(frame, isRedrawn);
    for (const piece of this.#pieces.splice(cards.length)) piece.node.remove();
    const changed = cards.filter(
      (sprite) => isRedrawn || flights.has(sprite.id) || sprite !== this.#pieces[sprite.id]?.sprite,
    );
    // Document order is reading order, so a column's nodes are put in from its first card on.
    changed.sort((one, other) => one.index - other.index);
    for (const sprite of changed) this.#drawCard(sprite, frame, flights.get(sprite.id), pace);
    setAttribute(this.layer, 'data-opened', table.opened > 0 && table.opened);
    setAttribute(this.layer, 'data-won', frame.progress.status === 'won' && frame.mode.kind === 'playing');
    for (const notice of notices) {
      if (notice.kind === 'refused') this.#showRefusal(notice, paceFor(frame.settings.speed));
    }
    if (hadFocus) this.takeFocus();
  }

  /** Moves the dragged cards this far from where they were picked up. */
  dragBy(x: number, y: number): void {
    for (const piece of this.#pieces) {
      if (piece.sprite?.mark !== 'dragged') continue;
      piece.place = { x: piece.sprite.x + x, y: piece.sprite.y + y, scale: 1 };
      piece.node.style.translate = styleOf(piece.place).translate;
    }
  }

  takeFocus(): void {
    this.layer.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** The figures are fetched only after the first paint. */
  showCourts(addresses: Record<string, string>): void {
    this.#courts = addresses;
    for (const piece of this.#pieces) if (this.#frame) this.#drawFace(piece, this.#frame);
  }

  #drawBases({ table, slots, cards }: Frame, isRedrawn: boolean): void {
    const { say } = this.#context.words;
    const spaces = JSON.stringify(table.foundations.at(-1));
    if (isRedrawn || spaces !== this.#lastSpace) {
      this.#lastSpace = spaces;
      const { style } = this.layer;
      setAttribute(this.layer, 'aria-label', say('table'));
      style.setProperty('--w', `${table.cardWidth}px`);
      style.setProperty('--h', `${table.cardHeight}px`);
      style.setProperty('--rank', `${table.rankSize}px`);
      this.#spaces.replaceChildren();
      for (const sprite of table.foundations) {
        Object.assign(this.#spaces.appendChild(h('div', 'space')).style, styleOf(placeOf(sprite, table)));
      }
    }
    for (const { group } of this.#columns.splice(slots.length)) group.remove();
    for (const sprite of slots) {
      const { column } = sprite;
      const { group, slot } = this.#columns[column - 1] ?? this.#addColumn(column);
      const own = cards.filter((card) => card.column === column);
      const [count, isEmpty] = [own.filter((card) => !card.face).length, own.length === 0];
      if (isRedrawn) slot.style.translate = styleOf(placeOf(sprite, table)).translate;
      setAttribute(group, 'aria-label', say(count ? 'column.hidden' : 'column', { column, count }));
      setAttribute(slot, 'data-mark', sprite.mark);
      setAttribute(slot, 'role', isEmpty && 'button');
      setAttribute(slot, 'aria-label', isEmpty && say('column.empty', { column }));
      setAttribute(slot, 'tabindex', isEmpty && (sprite.focused ? 0 : -1));
    }
  }

  #addColumn(column: number): { group: HTMLElement; slot: HTMLElement } {
    const slot = h('div', { class: 'slot', part: 'slot', 'data-slot': column });
    const added = { slot, group: h('div', { role: 'group' }, slot) };
    this.#tray.before(added.group);
    this.#columns.push(added);
    return added;
  }

  #drawCard(sprite: Sprite, frame: Frame, flight: Flight | undefined, pace: number): void {
    const piece = this.#pieces[sprite.id] ?? new Piece(sprite.id);
    const { node, sprite: before } = piece;
    const { column, index } = sprite;
    this.#pieces[sprite.id] = piece;
    piece.sprite = sprite;

    const parent = this.#columns[column - 1]?.group ?? this.#tray;
    if (column ? parent.children[index + 1] !== node : node.parentNode !== parent) {
      parent.insertBefore(node, column ? (parent.children[index + 1] ?? null) : null);
    }
    piece.label(this.#label(sprite));
    if (sprite.height !== (before?.height ?? null)) node.style.height = sprite.height ? `${sprite.height}px` : '';
    if (sprite.rank !== (before?.rank ?? null))
      node.style.setProperty('--rank', sprite.rank ? `${sprite.rank}px` : null);
    const newFace = this.#drawFace(piece, frame);
    const place = placeOf(sprite, frame.table);
    const hasMoved = place.x !== piece.place?.x || place.y !== piece.place.y;
    // A waiting card cannot take the focus.
    if (hasMoved || flight || !pace || sprite.mark === 'dragged' || (sprite.focused && node.hidden)) piece.land();
    piece.place = place;
    Object.assign(node.style, styleOf(place));
    if (!piece.isFlying) node.style.zIndex = String(sprite.z);
    const turning = pace && (flight?.isDeal || !before?.face) ? newFace : undefined;
    const launch = (delay: number): void => {
      if (flight) piece.fly({ ...flight, delay }, place, pace, sprite);
      if (turning) turnUp(node, turning, delay + 60, pace);
    };
    if (flight?.canWait && !sprite.focused) piece.wait(flight.delay * pace, () => launch(0));
    else launch(flight?.delay ?? 0);
  }

  #label({ column, index, face, lifts, covered, focused, mark, link, suited, moved, backs }: Sprite): Attributes {
    if (column === 0) return { 'data-mark': mark, 'data-buried': index > 0, 'data-done': face !== null };
    const placed = { 'data-mark': mark, 'data-column': column, 'data-index': index };
    if (!face) return { ...placed, 'data-backs': backs > 0 && backs };
    const { words } = this.#context;
    return {
      ...placed,
      'data-card': face,
      'data-held': lifts === 0,
      'data-covered': covered,
      'data-link': link ?? false,
      'data-suited': suited,
      'data-moved': moved,
      role: 'button',
      tabindex: focused ? 0 : -1,
      'aria-pressed': mark === 'selected' && 'true',
      'aria-label': words.say(lifts ? 'card.free' : 'card.held', { cards: words.run(face, lifts || 1), column }),
    };
  }

  /** Gives the face, if it has drawn a new one. */
  #drawFace(piece: Piece, { table, settings }: Frame): HTMLElement | undefined {
    const face = piece.sprite?.face;
    const isLarge = table.cardWidth >= LARGE_CARD && settings.face !== 'simple';
    const recoloured = settings.fourColour === 'on' ? this.#courts[`${face}4`] : undefined;
    const court = face && isLarge ? (recoloured ?? this.#courts[face]) : undefined;
    const rank = face ? this.#context.words.say(`index.${rankOf(face)}`) : '';
    // A player who has asked for cards that are easier to read gets them.
    const hasNeed =
      settings.face === 'simple' || [settings.fourColour, settings.darkCards, settings.contrast].includes('on');
    const art = face && !hasNeed ? this.#ownersFaces?.replaceAll('{card}', face) : undefined;
    const look = face ? [face, rank, isLarge, court, art].join() : '';
    if (look === piece.look) return undefined;
    piece.look = look;
    const drawn = face ? drawFace(face, rank, isLarge, art ? undefined : court) : undefined;
    if (drawn && art) layArt(drawn, art, () => this.#tellMissing(art));
    piece.node.replaceChildren(...(drawn ? [drawn] : []));
    return drawn;
  }

  #tellMissing(address: string): void {
    if (this.#missingFaces === this.#ownersFaces) return;
    this.#missingFaces = this.#ownersFaces;
    const message = `cards: ${address} could not be loaded`;
    this.#context.dispatch({ page: { kind: 'error', detail: { kind: 'download', message } } });
  }

  #showRefusal({ why, column, index }: Notice & { kind: 'refused' }, pace: number): void {
    if (why === 'emptyColumn') {
      for (const { slot } of this.#columns) if (slot.hasAttribute('role')) slot.dataset.mark = 'needed';
    }
    if (why === 'emptyColumn' || column === 0) nudge(this.#context.stage.stock, pace);
    for (const { node, sprite, isFlying } of this.#pieces) {
      if (column > 0 && sprite?.column === column && sprite.index >= index && !isFlying) nudge(node, pace);
    }
  }
}
