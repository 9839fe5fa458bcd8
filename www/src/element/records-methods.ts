/** The work behind the element's methods that need the records module. */

import { GAMES, SUIT_COUNTS } from '#catalogue';
import type { Progress } from '#game';
import type { Records } from '#records';
import type { LinkKind, Statistics, StatsOptions } from '../api.d.ts';
import { localDay } from '../language/dates.ts';
import type { Loop } from '../loop/loop.ts';
import { readPosition } from '../panels/position.ts';
import { LINKS } from '../panels/share.ts';
import type { Action, Context, Frame, Preferences } from '../view.ts';
import { awaited } from './late-methods.ts';

export function statsFor(records: Records, options: StatsOptions, onTable: Progress): Statistics {
  const game = GAMES.find((name) => name === (options.game ?? onTable.game));
  const suits = SUIT_COUNTS.find((count) => count === Number(options.suits ?? onTable.suits));
  if (!game) throw new Error(`game must be one of ${GAMES.join(', ')}`);
  if (!suits) throw new Error('suits must be 1, 2 or 4');
  const { recent: _, ...figures } = records.stats(game, suits);
  return { ...figures, dayStreak: records.calendar(localDay()).streak };
}

/** It throws for a bad position, with the reason. */
export function loadFor({ frame }: Loop, records: Records, position: unknown): Action {
  const read = frame && readPosition(records, position, frame.progress);
  if (!read?.code) throw new Error(read?.problem?.message);
  return { kind: 'load', code: read.code, shuffled: read.shuffled };
}

export function linkFor(context: Context, loop: Loop, records: Records, kind: LinkKind): Promise<string> {
  if (!Object.hasOwn(LINKS, kind)) throw new Error(`the kind must be one of ${Object.keys(LINKS).join(', ')}`);
  return awaited(context, loop, (resolve, reject) => ({
    draw(frame: Frame, preferences: Preferences): void {
      const link = LINKS[kind]({ frame, preferences }, records);
      if (link) resolve(link);
      else reject(new Error('a challenge needs a numbered deal that has been won'));
    },
  }));
}
