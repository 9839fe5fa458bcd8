/** One card's node. */

import type { Sprite } from '#game';
import { type Attributes, h, setAttribute } from '../dom.ts';

export class Piece {
  readonly node: HTMLElement;
  /** As last drawn. */
  sprite: Sprite | undefined;
  /** What its face was drawn from. */
  face = '';
  #labels: Attributes = {};

  constructor(id: number) {
    this.node = h('div', { class: 'card', part: 'card', 'data-id': id });
  }

  /** Touches the node only for what has changed. */
  label(labels: Attributes): void {
    for (const name in { ...this.#labels, ...labels }) {
      if (labels[name] !== this.#labels[name]) setAttribute(this.node, name, labels[name]);
    }
    this.#labels = labels;
  }
}
