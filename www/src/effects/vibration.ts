/** Vibration, once the player has turned it on. */

import type { Notice } from '#game';
import { type Context, type Frame, happened, type View } from '../view.ts';

/** The most important first: a frame gives only one. */
const PATTERNS: [Notice['kind'], number[]][] = [
  ['won', [30, 60, 30, 60, 90]],
  ['finished', [20, 40, 20]],
  ['refused', [35]],
  ['dealt', [15]],
  ['played', [8]],
  ['undone', [8]],
];

export class Vibration implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame): void {
    const pattern = PATTERNS.find(([kind]) => happened(frame, kind))?.[1];
    if (pattern && frame.settings.vibration === 'on' && !this.#context.stage.board.inert) navigator.vibrate?.(pattern);
  }
}
