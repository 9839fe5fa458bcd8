/** What a celebration is: a path for each card, and things drawn behind them. */

export const DANCE_MILLIS = 3300;

/** The room to dance in, and how many runs there are. Points are from its top left. */
export interface Floor {
  width: number;
  height: number;
  runs: number;
}

/** A card's middle, its turn in radians, and its height in pixels. */
export interface Pose {
  x: number;
  y: number;
  turn: number;
  size: number;
}

/** A card leaves its pile after `delay`, takes `approach` to reach its first pose, and `duration` to go through the rest. */
export interface Path {
  delay: number;
  approach: number;
  duration: number;
  poses: Pose[];
}

export interface Ornament {
  /** A browser can move it without the main thread, which it cannot do for an `<svg>`. */
  node: HTMLElement;
  /** Over the whole dance. */
  frames: Keyframe[];
}

/** The cards stay as it leaves them. */
export interface Dance {
  /** `depth` is 0 for a king. */
  path(floor: Floor, run: number, depth: number): Path;
  ornaments(floor: Floor): Ornament[];
}

/** Poses at even steps of a time that goes from 0 to 1. */
export function sampled(steps: number, poseAt: (time: number) => Pose): Pose[] {
  return Array.from({ length: steps + 1 }, (_, step) => poseAt(step / steps));
}
