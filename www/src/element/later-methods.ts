/** The work behind the element's methods that need the later files anyway. */

import { GAMES, SUIT_COUNTS } from '#catalogue';
import type { Progress } from '#game';
import type { HintResult, Statistics, StatsOptions, Verdict } from '../api.d.ts';
import type { Frame, LaterContext, View } from '../view.ts';

export function statsFor({ records }: LaterContext, options: StatsOptions, onTable: Progress): Statistics {
  const game = GAMES.find((name) => name === (options.game ?? onTable.game));
  const suits = SUIT_COUNTS.find((count) => count === Number(options.suits ?? onTable.suits));
  if (!game) throw new Error(`game must be one of ${GAMES.join(', ')}`);
  if (!suits) throw new Error('suits must be 1, 2 or 4');
  const { recent: _, ...figures } = records.stats(game, suits);
  return figures;
}

/** Joins a view to the loop until the signal is aborted. */
type Add = (view: View, until: AbortSignal) => void;

function awaited<T>(
  { signal }: LaterContext,
  add: Add,
  watch: (resolve: (value: T) => void, reject: (cause: unknown) => void) => View,
): Promise<T> {
  const waiting = new AbortController();
  return new Promise<T>((resolve, reject) => {
    add(watch(resolve, reject), waiting.signal);
    add({ hear: (intent) => intent.kind === 'failed' && reject(intent.cause) }, waiting.signal);
    signal.addEventListener('abort', () => reject(new Error('the game has stopped')), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** The next hint that is shown. */
export function nextHint(context: LaterContext, add: Add): Promise<HintResult> {
  return awaited(context, add, (resolve) => ({ hear: (intent) => intent.kind === 'advised' && resolve(intent.hint) }));
}

/** The answer to the check that has been asked for. */
export function nextVerdict(context: LaterContext, add: Add): Promise<Verdict> {
  return awaited(context, add, (resolve, reject) => ({
    draw({ notices, asks }: Frame): void {
      for (const notice of notices) if (notice.kind === 'checked') resolve(notice.finding);
      if (!asks.some(({ question }) => question === 'check')) reject(new Error('the check was cancelled'));
    },
  }));
}
