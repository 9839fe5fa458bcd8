/** The cards bounce in from both sides, one after another, and leave their trail standing. */

import { type Dance, sampled } from './dance.ts';

const WAY_MILLIS = 2600;
/** A fall, and then this many bounces. */
const BOUNCES = 2;
/** Of the height of the bounce before. */
const SPRING = 0.6;

/** From 0 on the floor to 1 at the start, as the time goes from 0 to 1. A lower bounce is a shorter one. */
function heightAt(time: number): number {
  const lengths = Array.from({ length: BOUNCES + 1 }, (_, bounce) => 2 * Math.sqrt(SPRING ** bounce));
  // The fall begins at the top of the first arch, and the trail ends at the top of the last.
  let along = 1 + time * (lengths.reduce((sum, length) => sum + length) - 1 - (lengths.at(-1) ?? 0) / 2);
  for (const length of lengths) {
    if (along <= length) return along * (length - along);
    along -= length;
  }
  return 0;
}

export const cascade: Dance = {
  path({ width, height, runs }, run, depth) {
    const [size, isFromLeft] = [Math.hypot(width, height) / 12, run % 2 === 0];
    const place = Math.floor((runs - 1 - run) / 2) * 13 + depth;
    const share = 1 - place / (Math.ceil(runs / 2) * 13);
    const poses = sampled(Math.ceil(share * 36), (time) => {
      const across = size * 0.42 + time * share * (width / 2 - size * 0.8);
      const y = height - size / 2 - heightAt(time * share) * (height - size * 1.05);
      return { x: isFromLeft ? across : width - across, y, turn: 0, size };
    });
    return { delay: (1 - share) * WAY_MILLIS, approach: 400, duration: share * WAY_MILLIS, poses };
  },

  ornaments: () => [],
};
