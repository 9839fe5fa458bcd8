/**
 * How cards move. Styles always hold the final place and animations only play over them, so cutting one short can
 * strand nothing.
 */

import type { Settings } from '#catalogue';
import type { Sprite, Table } from '#game';

export interface Place {
  x: number;
  y: number;
  scale: number;
}

/** Added to the z-index of a card that passes over others. */
export const IN_FLIGHT = 400;
const EASE = 'cubic-bezier(.25,.8,.3,1)';
const GLIDE_MILLIS = 260;
const PACES: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.5, none: 0 };

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** Kept here because `getAnimations()` forces a layout on every call. */
const running = new WeakMap<Element, Animation[]>();

function play(
  node: Element,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions | number,
): Animation {
  const animation = node.animate(frames, timing);
  // A card has at most a flight, a turn and a nudge under way.
  running.set(node, [animation, ...(running.get(node) ?? []).slice(0, 2)]);
  return animation;
}

export function halt(node: Element): void {
  for (const animation of running.get(node) ?? []) animation.cancel();
  running.delete(node);
}

/** What to multiply durations by; 0 means no animation. */
export function paceFor(speed: Settings['speed']): number {
  return reducedMotion.matches ? 0 : PACES[speed];
}

export function placeOf({ x, y, scale }: Sprite, { cardWidth, cardHeight }: Table): Place {
  // Cards scale about their centres.
  return { x: x + ((scale - 1) * cardWidth) / 2, y: y + ((scale - 1) * cardHeight) / 2, scale };
}

export function styleOf({ x, y, scale }: Place): { translate: string; scale: string } {
  return { translate: `${x}px ${y}px`, scale: String(scale) };
}

/** Where a card is on screen in mid-flight. */
export function currentPlace(node: HTMLElement): Place {
  const style = getComputedStyle(node);
  const [x = 0, y = 0] = style.translate.split(' ').map(Number.parseFloat);
  return { x: x || 0, y, scale: Number(style.scale) || 1 };
}

export function glide(node: HTMLElement, from: Place, to: Place, delay: number, pace: number): Animation {
  const timing = { duration: GLIDE_MILLIS * pace, delay: delay * pace, easing: EASE, fill: 'backwards' } as const;
  return play(node, [styleOf(from), styleOf(to)], timing);
}

/** Joins its run at `via`, waits for its turn, then flies on. */
export function glideVia(
  node: HTMLElement,
  [from, via, to]: [Place, Place, Place],
  wait: number,
  pace: number,
): Animation {
  const total = GLIDE_MILLIS * 2.3 + wait;
  const frames = [
    { ...styleOf(from), easing: EASE },
    { ...styleOf(via), offset: GLIDE_MILLIS / total },
    { ...styleOf(via), offset: (GLIDE_MILLIS + wait) / total, easing: 'ease-in-out' },
    styleOf(to),
  ];
  return play(node, frames, total * pace);
}

export function turnUp(node: HTMLElement, face: Element, delay: number, pace: number): void {
  const timing = { duration: 220 * pace, delay: delay * pace, fill: 'backwards' } as const;
  play(node, { transform: ['none', 'scale(0,1.06)', 'none'] }, timing);
  play(face, { opacity: [0, 0, 1, 1], offset: [0, 0.5, 0.5, 1] }, timing);
}

export function nudge(node: HTMLElement, pace: number): void {
  const shake = [0, -6, 5, -3, 0].map((x) => `translateX(${x}px)`);
  play(node, pace ? { transform: shake } : { opacity: [0.6, 1] }, 300);
}
