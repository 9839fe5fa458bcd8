/** One card's node, and the flights that it makes. */

import type { Sprite } from '#game';
import { type Attributes, h, setAttribute } from '../dom.ts';
import { currentPlace, glide, glideVia, halt, IN_FLIGHT, type Place } from './motion.ts';

export interface Flight {
  from: Place;
  /** Where a card joins the run that it leaves with. */
  via?: Place;
  delay: number;
  /** It passes over other cards. */
  isRaised: boolean;
  isDeal: boolean;
  /** Until its delay is over it lies under another card in the stock. */
  canWait?: boolean;
}

export class Piece {
  readonly node: HTMLElement;
  /** As last drawn. */
  sprite: Sprite | undefined;
  place: Place | undefined;
  /** What its face was drawn from. */
  look = '';
  #flight: Animation | undefined;
  #wait = 0;
  #labels: Attributes = {};

  constructor(id: number) {
    this.node = h('div', { class: 'card', part: 'card', 'data-id': id });
  }

  get isFlying(): boolean {
    return this.#flight !== undefined;
  }

  get onScreen(): Place | undefined {
    return this.#flight ? currentPlace(this.node) : this.place;
  }

  /** Touches the node only for what has changed. */
  label(labels: Attributes): void {
    for (const name in { ...this.#labels, ...labels }) {
      if (labels[name] !== this.#labels[name]) setAttribute(this.node, name, labels[name]);
    }
    this.#labels = labels;
  }

  /** Keeps it out of sight, then calls `launch`. Drawing a whole deal in one go would hold up a slow phone. */
  wait(millis: number, launch: () => void): void {
    this.node.hidden = true;
    this.#wait = setTimeout(() => {
      this.node.hidden = false;
      launch();
    }, millis);
  }

  fly({ from, via, delay, isRaised }: Flight, to: Place, pace: number, { index, z }: Sprite): void {
    const { node } = this;
    const flight = via ? glideVia(node, [from, via, to], delay, pace) : glide(node, from, to, delay, pace);
    this.#flight = flight;
    node.toggleAttribute('data-flying', true);
    // A run leaving keeps its order on the way, though its king ends on top.
    const order = via ? index : z;
    node.style.zIndex = String(isRaised ? IN_FLIGHT + order : order);
    flight.onfinish = () => this.#flight === flight && this.#arrive();
  }

  /** Ends its animations at once. */
  land(): void {
    halt(this.node);
    clearTimeout(this.#wait);
    if (this.node.hidden) this.node.hidden = false;
    if (this.#flight) this.#arrive();
  }

  #arrive(): void {
    this.#flight = undefined;
    this.node.removeAttribute('data-flying');
    this.node.style.zIndex = String(this.sprite?.z);
  }
}
