/** Keeps one node for each card, and makes the nodes match the latest frame. */

import type { Sprite } from '#game';
import { rankOf } from '../card.ts';
import { type Attributes, h, setAttribute } from '../dom.ts';
import type { FirstContext, Frame } from '../view.ts';
import { drawFace, LARGE_CARD, layArt } from './faces.ts';
import { Piece } from './piece.ts';
import { placeOf, styleOf } from './place.ts';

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

  /** Makes the next frame redraw everything. */
  applyPreferences(ownersFaces: string | undefined): void {
    this.#ownersFaces = ownersFaces;
    this.#size = '';
  }

  draw(frame: Frame): void {
    const { table, cards, slots } = frame;
    this.#frame = frame;
    const hadFocus = this.layer.contains(this.#context.stage.shadow.activeElement);
    const size = [table.cardWidth, table.rankSize, slots[0]?.x, slots[0]?.y].join();
    const isRedrawn = size !== this.#size;
    this.#size = size;
    this.#drawBases(frame, isRedrawn);
    for (const piece of this.#pieces.splice(cards.length)) piece.node.remove();
    const changed = cards.filter((sprite) => isRedrawn || sprite !== this.#pieces[sprite.id]?.sprite);
    // Document order is reading order, so a column's nodes are put in from its first card on.
    changed.sort((one, other) => one.index - other.index);
    for (const sprite of changed) this.#drawCard(sprite, frame);
    setAttribute(this.layer, 'data-opened', table.opened > 0 && table.opened);
    if (hadFocus) this.takeFocus();
  }

  /** Moves the dragged cards this far from where they were picked up. */
  dragBy(x: number, y: number): void {
    for (const { node, sprite } of this.#pieces) {
      if (sprite?.mark === 'dragged') node.style.translate = `${sprite.x + x}px ${sprite.y + y}px`;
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
      // The next to be filled lies on top.
      for (const sprite of [...table.foundations].reverse()) {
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

  #drawCard(sprite: Sprite, frame: Frame): void {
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
      node.style.setProperty('--rank', sprite.rank === null ? null : `${sprite.rank}px`);
    this.#drawFace(piece, frame);
    Object.assign(node.style, styleOf(placeOf(sprite, frame.table)), { zIndex: sprite.z });
  }

  #label({ column, index, face, lifts, covered, focused, mark, link, suited, moved, backs, rank }: Sprite): Attributes {
    if (column === 0)
      return { 'data-mark': mark, 'data-buried': index > 0, 'data-done': face !== null, 'data-covered': covered };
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
      'data-folded': rank === 0,
      role: 'button',
      tabindex: focused ? 0 : -1,
      'aria-pressed': mark === 'selected' && 'true',
      'aria-label': words.say(lifts ? 'card.free' : 'card.held', { cards: words.run(face, lifts || 1), column }),
    };
  }

  #drawFace(piece: Piece, { table, settings }: Frame): void {
    const face = piece.sprite?.face;
    const isLarge = table.cardWidth >= LARGE_CARD && settings.face === 'auto';
    const recoloured = settings.fourColour === 'on' ? this.#courts[`${face}4`] : undefined;
    const court = face && isLarge ? (recoloured ?? this.#courts[face]) : undefined;
    const rank = face ? this.#context.words.say(`index.${rankOf(face)}`) : '';
    // A player who has asked for cards that are easier to read gets them.
    const hasNeed =
      settings.face !== 'auto' || [settings.fourColour, settings.darkCards, settings.contrast].includes('on');
    const art = face && !hasNeed ? this.#ownersFaces?.replaceAll('{card}', face) : undefined;
    const source = face ? [face, rank, isLarge, court, art].join() : '';
    if (source === piece.face) return;
    piece.face = source;
    const drawn = face ? drawFace(face, rank, isLarge, art ? undefined : court) : undefined;
    if (drawn && art) layArt(drawn, art, () => this.#tellMissing(art));
    piece.node.replaceChildren(...(drawn ? [drawn] : []));
  }

  #tellMissing(address: string): void {
    if (this.#missingFaces === this.#ownersFaces) return;
    this.#missingFaces = this.#ownersFaces;
    const message = `cards: ${address} could not be loaded`;
    this.#context.dispatch({ page: { kind: 'error', detail: { kind: 'download', message } } });
  }
}
