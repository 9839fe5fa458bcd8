/** Keeps one node for each card, and makes the nodes match the latest frame. */

import type { Frame, Notice, Scene, Sprite } from '#game';
import { h, setAttribute } from '../dom.ts';
import type { Game } from '../game.ts';
import type { TextKey } from '../text.ts';
import { drawFace } from './faces.ts';
import { type Flight, flightsFor } from './flights.ts';
import {
  currentPlace,
  glide,
  glideVia,
  halt,
  IN_FLIGHT,
  nudge,
  type Place,
  paceFor,
  styleOf,
  turnUp,
} from './motion.ts';

export interface Piece {
  node: HTMLElement;
  /** As last drawn. */
  sprite?: Sprite;
  place?: Place;
  /** What its face was drawn from. */
  look: string;
  flight?: Animation;
  /** The timer of a dealt card that has yet to leave the stock. */
  wait?: number;
}

const LARGE_CARD = 70;

function isSame(one: Sprite, other: Sprite): boolean {
  for (const key in one) if (one[key as keyof Sprite] !== other[key as keyof Sprite]) return false;
  return true;
}

export class Cards {
  readonly pieces: Piece[] = [];
  readonly layer = h('div', 'cards');
  isDragging = false;

  #game: Game;
  #columns: { group: HTMLElement; slot: HTMLElement }[] = [];
  #spaces = h('div');
  #tray = h('div', { 'aria-hidden': 'true' }, this.#spaces);
  #size = '';
  #showsCourts = false;
  #dragged: Piece[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.layer.append(this.#tray);
    game.shell.tableau.after(this.layer);
  }

  get pace(): number {
    return paceFor(this.#game.settings.speed);
  }

  /** Makes the next frame redraw everything, without animation. */
  forget(): void {
    this.#size = '';
  }

  showCourts(): void {
    this.#showsCourts = true;
    for (const sprite of this.#game.frame.scene.cards)
      this.#dress(this.#piece(sprite.id), sprite, this.#game.frame.scene);
  }

  draw(frame: Frame): void {
    const { scene, notices } = frame;
    const hadFocus = this.layer.contains(this.#game.setup.shadow.activeElement);
    const size = [
      scene.cardWidth,
      scene.rankSize,
      scene.foundations[0]?.scale,
      scene.slots[0]?.x,
      scene.foundations[0]?.y,
    ].join();
    const isDealt = notices.some((notice: Notice): boolean => notice.kind === 'started' && notice.fresh);
    const isRedrawn = size !== this.#size;
    const pace = this.#size && (isDealt || !isRedrawn) ? this.pace : 0;
    this.#size = size;

    // Read where cards in flight are before writing anything, so that styles are computed once.
    const placeOf = (sprite: Sprite): Place => this.#placeOf(sprite, scene);
    const onScreen = (piece: Piece): Place | undefined => (piece.flight ? currentPlace(piece.node) : piece.place);
    const flights = pace ? flightsFor(scene, this.pieces, { placeOf, onScreen, isDealt }) : new Map<number, Flight>();

    this.#drawBases(frame, isRedrawn);
    for (const piece of this.pieces.splice(scene.cards.length)) piece.node.remove();
    this.#dragged = [];
    for (const sprite of scene.cards) this.#drawCard(sprite, scene, flights.get(sprite.id), pace, isRedrawn);
    this.isDragging = this.#dragged.length > 0;
    setAttribute(this.layer, 'data-opened', scene.opened > 0 && scene.opened);
    for (const notice of notices) if (notice.kind === 'refused') this.#showRefusal(notice);
    if (hadFocus) this.takeFocus();
  }

  /** Moves the dragged cards this far from where they were picked up. */
  dragBy(x: number, y: number): void {
    for (const piece of this.#dragged) {
      piece.place = { x: (piece.sprite?.x ?? 0) + x, y: (piece.sprite?.y ?? 0) + y, scale: 1 };
      piece.node.style.translate = styleOf(piece.place).translate;
    }
  }

  /** The card, or empty column, that the keyboard is on. */
  get focusNode(): HTMLElement | null {
    return this.layer.querySelector('[tabindex="0"]');
  }

  takeFocus(): void {
    this.focusNode?.focus({ preventScroll: true });
  }

  #piece(id: number): Piece {
    this.pieces[id] ??= { node: h('div', { class: 'card', part: 'card' }), look: '' };
    return this.pieces[id];
  }

  #placeOf(sprite: Sprite, { cardWidth, cardHeight }: Scene): Place {
    const { scale } = sprite;
    // Cards scale about their centres.
    return { x: sprite.x + ((scale - 1) * cardWidth) / 2, y: sprite.y + ((scale - 1) * cardHeight) / 2, scale };
  }

  #drawBases({ scene, state }: Frame, isRedrawn: boolean): void {
    const { say } = this.#game.words;
    if (isRedrawn || this.#spaces.childElementCount !== scene.foundations.length) {
      const { style } = this.layer;
      style.setProperty('--w', `${scene.cardWidth}px`);
      style.setProperty('--h', `${scene.cardHeight}px`);
      style.setProperty('--rank', `${scene.rankSize}px`);
      this.#spaces.replaceChildren();
      for (const sprite of scene.foundations) {
        const space = this.#spaces.appendChild(h('div', 'space'));
        Object.assign(space.style, styleOf(this.#placeOf(sprite, scene)));
      }
    }
    for (const { group } of this.#columns.splice(scene.slots.length)) group.remove();
    scene.slots.forEach((sprite: Sprite, at: number): void => {
      const { column } = sprite;
      const { group, slot } = this.#columns[at] ?? this.#addColumn(column);
      const { down = 0, up = [] } = state.columns[at] ?? {};
      const isEmpty = up.length === 0;
      const { translate } = styleOf(this.#placeOf(sprite, scene));
      if (isRedrawn) slot.style.translate = translate;
      setAttribute(group, 'aria-label', say(down ? 'column.hidden' : 'column', { column, count: down }));
      setAttribute(slot, 'data-mark', sprite.mark);
      setAttribute(slot, 'role', isEmpty && 'button');
      setAttribute(slot, 'aria-label', isEmpty && say('column.empty', { column }));
      setAttribute(slot, 'tabindex', isEmpty && (sprite.focused ? 0 : -1));
    });
  }

  #addColumn(column: number): { group: HTMLElement; slot: HTMLElement } {
    const slot = h('div', { class: 'slot', part: 'slot', 'data-slot': column });
    const added = { slot, group: h('div', { role: 'group' }, slot) };
    this.#tray.before(added.group);
    this.#columns.push(added);
    return added;
  }

  #drawCard(sprite: Sprite, scene: Scene, flight: Flight | undefined, pace: number, isRedrawn: boolean): void {
    const piece = this.#piece(sprite.id);
    const { node, sprite: before } = piece;
    const { column, index } = sprite;
    if (sprite.mark === 'dragged') this.#dragged.push(piece);
    piece.sprite = sprite;
    if (!isRedrawn && !flight && before && isSame(sprite, before)) return;

    const parent = this.#columns[column - 1]?.group ?? this.#tray;
    // Document order is reading order, so a column's nodes follow its slot in turn.
    if (column ? parent.children[index + 1] !== node : node.parentNode !== parent) {
      parent.insertBefore(node, column ? (parent.children[index + 1] ?? null) : null);
    }
    this.#label(node, sprite);
    if (sprite.rank !== before?.rank) node.style.setProperty('--rank', sprite.rank ? `${sprite.rank}px` : null);
    const newFace = this.#dress(piece, sprite, scene);
    const place = this.#placeOf(sprite, scene);
    const hasMoved = place.x !== piece.place?.x || place.y !== piece.place.y;
    // A waiting card cannot take the focus.
    if (hasMoved || flight || !pace || sprite.mark === 'dragged' || (sprite.focused && node.hidden)) this.#land(piece);
    piece.place = place;
    Object.assign(node.style, styleOf(place));
    if (!piece.flight) node.style.zIndex = String(sprite.z);
    const turning = pace && (flight?.isDeal || !before?.face) ? newFace : undefined;
    const launch = (delay: number): void => {
      node.hidden = false;
      if (flight) this.#fly(piece, { ...flight, delay }, place, pace);
      if (turning) turnUp(node, turning, delay + 60, pace);
    };
    if (flight?.canWait && !sprite.focused) {
      // Drawing a whole deal in one go would hold up a slow phone.
      node.hidden = true;
      piece.wait = setTimeout(launch, flight.delay * pace, 0);
    } else if (flight || turning) launch(flight?.delay ?? 0);
  }

  /** Ends a card's animations at once. */
  #land(piece: Piece): void {
    halt(piece.node);
    clearTimeout(piece.wait);
    piece.flight = undefined;
    piece.node.hidden = false;
    piece.node.removeAttribute('data-flying');
  }

  #fly(piece: Piece, { from, via, delay, isRaised }: Flight, to: Place, pace: number): void {
    const { node } = piece;
    const flight = via ? glideVia(node, [from, via, to], delay, pace) : glide(node, from, to, delay, pace);
    piece.flight = flight;
    setAttribute(node, 'data-flying', true);
    // A run leaving keeps its order on the way, though its king ends on top.
    const order = via ? (piece.sprite?.index ?? 0) : (piece.sprite?.z ?? 0);
    node.style.zIndex = String(isRaised ? IN_FLIGHT + order : order);
    flight.onfinish = (): void => {
      if (piece.flight !== flight) return;
      piece.flight = undefined;
      node.removeAttribute('data-flying');
      node.style.zIndex = String(piece.sprite?.z);
    };
  }

  #label(node: HTMLElement, { column, index, face, lifts, covered, focused, mark }: Sprite): void {
    const { words } = this.#game;
    const shown = column > 0 && face;
    setAttribute(node, 'data-column', column > 0 && column);
    setAttribute(node, 'data-index', column > 0 && index);
    setAttribute(node, 'data-card', shown || false);
    setAttribute(node, 'data-mark', mark);
    setAttribute(node, 'data-held', Boolean(shown) && lifts === 0);
    setAttribute(node, 'data-covered', covered);
    setAttribute(node, 'data-buried', column === 0 && index > 0);
    setAttribute(node, 'role', Boolean(shown) && 'button');
    setAttribute(node, 'tabindex', Boolean(shown) && (focused ? 0 : -1));
    setAttribute(node, 'aria-pressed', mark === 'selected' && 'true');
    const name = shown && words.say(lifts ? 'card.free' : 'card.held', { cards: words.run(shown, lifts || 1), column });
    setAttribute(node, 'aria-label', name || false);
  }

  /** Gives the face, if it has drawn a new one. */
  #dress(piece: Piece, { face }: Sprite, scene: Scene): HTMLElement | undefined {
    const { settings, files, words } = this.#game;
    const isLarge = scene.cardWidth >= LARGE_CARD && settings.face !== 'simple';
    const recoloured = settings.fourColour === 'on' ? files.courtUrl(`${face}4`) : undefined;
    const court = face && isLarge && this.#showsCourts ? (recoloured ?? files.courtUrl(face)) : undefined;
    const rank = face ? words.say(`index.${face[0]}` as TextKey) : '';
    const look = face ? [face, rank, isLarge, court].join() : '';
    if (look === piece.look) return undefined;
    piece.look = look;
    const drawn = face ? drawFace(face, rank, isLarge, court) : undefined;
    piece.node.replaceChildren(...(drawn ? [drawn] : []));
    return drawn;
  }

  #showRefusal({ why, column, index }: Notice & { kind: 'refused' }): void {
    const { pace } = this;
    if (why === 'emptyColumn') {
      for (const { slot } of this.#columns) {
        if (slot.hasAttribute('role')) slot.dataset.mark = 'needed';
      }
    }
    if (why === 'emptyColumn' || column === 0) nudge(this.#game.shell.stock, pace);
    for (const { node, sprite, flight } of this.pieces) {
      const isRefused = column > 0 && sprite?.column === column && sprite.index >= index;
      if (isRefused && !flight) nudge(node, pace);
    }
  }
}
