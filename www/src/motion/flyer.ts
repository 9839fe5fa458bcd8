/**
 * The animations of one card. Its style always holds its final place and they only play over that, so cutting one short
 * can strand nothing.
 */

import type { Sprite } from '#game';
import { type Place, styleOf } from '../table/place.ts';
import { EASE } from './pace.ts';

/** Added to the z-index of a card that passes over others. */
export const IN_FLIGHT = 400;
const GLIDE_MILLIS = 260;
const TURN_MILLIS = 220;

export function placeIn({ translate, scale }: CSSStyleDeclaration): Place {
  const [x = 0, y = 0] = translate.split(' ').map(Number.parseFloat);
  return { x: x || 0, y, scale: Number(scale) || 1 };
}

/** Resolves when the cards that are flying have landed or been stopped. Gives nothing if there are none. */
export function untilLanded(board: HTMLElement): Promise<unknown> | undefined {
  const flights = [...board.querySelectorAll('[data-flying]')]
    .flatMap((card) => card.getAnimations())
    .filter(({ playState }) => playState !== 'finished');
  return flights.length > 0 ? Promise.allSettled(flights.map(({ finished }) => finished)) : undefined;
}

export class Flyer {
  readonly node: HTMLElement;
  /** As of the last frame, or of the one whose motion has begun. */
  sprite: Sprite;
  place: Place;
  /** Kept here because `getAnimations()` forces a layout on every call. */
  #animations: Animation[] = [];
  #flight: { animation: Animation; z: number | undefined } | undefined;
  #launch: (() => void) | undefined;

  constructor(node: HTMLElement, sprite: Sprite, place: Place) {
    [this.node, this.sprite, this.place] = [node, sprite, place];
  }

  get isFlying(): boolean {
    return this.#flight !== undefined;
  }

  get onScreen(): Place {
    return this.#flight ? placeIn(getComputedStyle(this.node)) : this.place;
  }

  /** Keeps it out of sight until the result is called. Drawing a whole deal in one go would hold up a slow phone. */
  wait(launch: () => void): () => void {
    this.node.hidden = true;
    this.#launch = launch;
    return () => {
      if (this.#launch !== launch) return;
      this.land();
      launch();
    };
  }

  /** With `z` it passes over the other cards. */
  fly(frames: Keyframe[], timing: KeyframeAnimationOptions, z: number | undefined): void {
    const animation = this.play(frames, { ...timing, fill: 'backwards' });
    this.#flight = { animation, z };
    this.node.toggleAttribute('data-flying', true);
    this.keepHeight();
    animation.onfinish = () => this.#flight?.animation === animation && this.#arrive();
  }

  glide(from: Place, delay: number, pace: number, z: number | undefined): void {
    this.fly(
      [styleOf(from), styleOf(this.place)],
      { duration: GLIDE_MILLIS * pace, delay: delay * pace, easing: EASE },
      z,
    );
  }

  turnUp(delay: number, pace: number): void {
    const timing = { duration: TURN_MILLIS * pace, delay: delay * pace, fill: 'backwards' } as const;
    const face = this.node.firstElementChild;
    if (!face) return;
    this.play({ transform: ['none', 'scale(0,1.06)', 'none'] }, timing);
    this.play({ opacity: [0, 0, 1, 1], offset: [0, 0.5, 0.5, 1] }, timing, face);
  }

  play(
    frames: Keyframe[] | PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
    node: Element = this.node,
  ): Animation {
    const animation = node.animate(frames, timing);
    this.#animations.push(animation);
    return animation;
  }

  /** Drawing a card gives it the z-index of its place. */
  keepHeight(): void {
    this.node.style.zIndex = String(this.#flight?.z ?? this.sprite.z);
  }

  /** Ends its animations at once. */
  land(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    if (this.#launch) this.node.hidden = false;
    this.#launch = undefined;
    if (this.#flight) this.#arrive();
  }

  #arrive(): void {
    this.#flight = undefined;
    this.node.removeAttribute('data-flying');
    this.keepHeight();
  }
}
