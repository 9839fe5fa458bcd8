/** The points for a finished run, and a glow on its pile. */

import type { Table } from '#game';
import { h } from '../dom.ts';
import { type Place, styleOf } from '../table/place.ts';
import type { Context, Frame } from '../view.ts';
import { RUN_TIMES } from './finished-run.ts';

const SHOWN_MILLIS = 1300;

function play(node: HTMLElement, frames: Keyframe[], delay: number, duration: number): Animation {
  const animation = node.animate(frames, { delay, duration, fill: 'backwards' });
  animation.onfinish = animation.oncancel = () => node.remove();
  return animation;
}

function middleOf({ x, y }: Place, { cardWidth, cardHeight }: Table): { x: number; y: number } {
  return { x: x + cardWidth / 2, y: y + cardHeight / 2 };
}

export class Bonus {
  #context: Context;
  #latest: Animation | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Whatever happens next may have something to say. */
  giveWay(): void {
    this.#context.stage.board.removeAttribute('data-rewarding');
  }

  /** Its run is no longer finished, or its game has left the table. */
  remove(): void {
    for (const node of this.#context.stage.board.querySelectorAll('.bonus, .glow')) node.remove();
  }

  /** The points rise from where the run was `gathered`. Without motion they only fade, by the pile. */
  show({ table, settings }: Frame, pile: Place, gathered: Place | undefined, pace: number): void {
    const { words, stage } = this.#context;
    const { board } = stage;
    const fading = [{ opacity: 0 }, { opacity: 1, offset: 0.12 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }];
    const glow = h('div', 'glow');
    Object.assign(glow.style, styleOf(pile));
    board.querySelector('.cards')?.append(glow);
    const glowing = play(glow, fading, RUN_TIMES.landed * 0.92 * pace, SHOWN_MILLIS * (pace ? 0.6 : 1));
    // On a small table a message would lie over the pile.
    this.#latest = glowing;
    board.toggleAttribute('data-rewarding', true);
    glowing.addEventListener('finish', () => this.#latest === glowing && this.giveWay());
    if (settings.score === 'off') return;

    const points = board.appendChild(h('b', { class: 'bonus', 'aria-hidden': 'true' }, words.say('bonus')));
    const { x, y } = middleOf(gathered ?? pile, table);
    // Clear of the king, on the side that has room.
    const top = y + (y < table.floor * 0.7 ? 1 : -1) * (table.cardHeight * 0.6 + (gathered ? 32 : 14));
    Object.assign(points.style, { left: `clamp(1.5em, ${x}px, 100% - 1.5em)`, top: `${top}px` });
    const rise = [
      { transform: 'scale(.4)' },
      { transform: 'scale(1.1)' },
      { transform: 'translateY(-.7em)' },
      { transform: 'translateY(-1em)' },
    ];
    const frames = gathered ? fading.map((frame, step) => ({ ...frame, ...rise[step] })) : fading;
    play(points, frames, RUN_TIMES.leave * pace, SHOWN_MILLIS);
  }
}
