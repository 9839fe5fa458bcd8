/**
 * How cards move. Styles always hold the final place and animations only play over them, so cutting one short can
 * strand nothing.
 */

export interface Place {
  x: number;
  y: number;
  scale: number;
}

/** Added to the z-index of a card that passes over others. */
export const IN_FLIGHT = 400;
const EASE = 'cubic-bezier(.25,.8,.3,1)';
const GLIDE_MILLIS = 260;
const PACES: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.5, none: 0 };

/** What to multiply durations by; 0 means no animation. */
export function paceFor(speed: string | undefined): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : (PACES[speed ?? ''] ?? 1);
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
  return node.animate([styleOf(from), styleOf(to)], timing);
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
  return node.animate(frames, total * pace);
}

export function turnUp(node: HTMLElement, face: Element, delay: number, pace: number): void {
  const timing = { duration: 220 * pace, delay: delay * pace, fill: 'backwards' } as const;
  node.animate({ transform: ['none', 'scale(0,1.06)', 'none'] }, timing);
  face.animate({ opacity: [0, 0, 1, 1], offset: [0, 0.5, 0.5, 1] }, timing);
}

export function nudge(node: HTMLElement, pace: number): void {
  const shake = [0, -6, 5, -3, 0].map((x: number): string => `translateX(${x}px)`);
  node.animate(pace ? { transform: shake } : { opacity: [0.6, 1] }, 300);
}

/** Travels to where a hint points, and back. */
export function gesture(node: HTMLElement, x: number, y: number, order: number, pace: number): void {
  const there = `translate(${x}px,${y}px)`;
  const zIndex = Array<number>(4).fill(IN_FLIGHT + order);
  const frames = {
    transform: ['none', there, there, 'none'],
    zIndex,
    offset: [0, 0.4, 0.65, 1],
    easing: 'ease-in-out',
  };
  node.animate(frames, 1100 * pace);
}
