/** How fast things move. */

import type { Frame } from '../view.ts';

export const EASE = 'cubic-bezier(.25,.8,.3,1)';

const PACES = { slow: 1.8, normal: 1, fast: 0.5, none: 0 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** What to multiply durations by; 0 means no animation. */
export function paceOf({ settings }: Frame): number {
  return reducedMotion.matches ? 0 : PACES[settings.speed];
}
