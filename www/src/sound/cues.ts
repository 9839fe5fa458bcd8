/** Which sounds go with a frame, timed to its motion. */

import { GAME_GAP_MILLIS, ROW_GAP_MILLIS } from '../motion/dealing.ts';
import { RUN_TIMES } from '../motion/finished-run.ts';
import { type Frame, happened, isJump } from '../view.ts';
import type { Grain } from './grains.ts';

export interface Cue {
  grain: Grain;
  /** Milliseconds from now. */
  at: number;
  /** In semitones above the grain's own pitch. */
  pitch?: number;
}

const LANDING_MILLIS = 140;
/** Each run's chime is a step higher than the one before. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const CHIME = [0, 4, 7];
const FANFARE = [0, 4, 7, 12, 7, 12, 16, 19];

/** `rise` is how far the pitch climbs from the first card to the last. */
function riffle(count: number, from: number, gap: number, rise: number = 0): Cue[] {
  return Array.from({ length: count }, (_, card) => ({
    grain: 'tick',
    at: from + card * gap,
    pitch: (rise * card) / count,
  }));
}

function tune(notes: number[], from: number, gap: number, key: number): Cue[] {
  return notes.map((note, place) => ({ grain: 'bell', at: from + place * gap, pitch: key + note }));
}

/** With no motion there is nothing to wait for, but a riffle and a tune still take their time. */
export function cuesFor(frame: Frame, pace: number): Cue[] {
  const { notices, progress, cards, table } = frame;
  const [cues, spread] = [[] as Cue[], Math.max(pace, 0.7)];
  if (notices.some((notice) => notice.kind === 'started' && notice.fresh)) {
    const dealt = cards.filter(({ column }) => column > 0).length;
    return riffle(Math.ceil(dealt / 2), 0, 2 * GAME_GAP_MILLIS * spread);
  }
  if (happened(frame, 'refused')) return [{ grain: 'knock', at: 0 }];
  if (happened(frame, 'undone') || isJump(frame)) return [{ grain: 'slide', at: 0, pitch: -3 }];
  if (happened(frame, 'dealt')) cues.push(...riffle(table.columns, 0, ROW_GAP_MILLIS * 1.3 * spread));
  else if (happened(frame, 'played'))
    cues.push({ grain: 'slide', at: 0 }, { grain: 'snap', at: LANDING_MILLIS * pace });
  if (happened(frame, 'finished')) {
    const { gather, lift } = RUN_TIMES;
    cues.push(...riffle(13, gather * spread, ((lift - gather) / 12) * spread, 7));
    cues.push(...tune(CHIME, lift * spread, 90, SCALE[progress.runs - 1] ?? 0));
  } else if (happened(frame, 'turned')) {
    cues.push({ grain: 'flip', at: 170 * spread });
  }
  if (happened(frame, 'won')) cues.push(...tune(FANFARE, RUN_TIMES.landed * spread + 200, 150, 0));
  return cues;
}
