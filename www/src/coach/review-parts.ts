/** The parts of a review's bar that its two views draw in. */

import type { Child } from '../dom.ts';

export interface ReviewParts {
  slider: HTMLInputElement;
  track: HTMLElement;
  place: HTMLElement;
  extras: HTMLElement;
  text: HTMLElement;
  /** Writes `text`, unless it is about this subject already, so that it is not read out again. */
  say(subject: string | number, content: Child[]): void;
}
