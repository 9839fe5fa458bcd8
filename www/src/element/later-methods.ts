/** The work behind the element's methods that need the later files anyway. */

import { GAMES, SUIT_COUNTS } from '#catalogue';
import type { Progress } from '#game';
import type { HintResult, Statistics, StatsOptions } from '../api.d.ts';
import type { LaterContext, View } from '../view.ts';

export function statsFor({ records }: LaterContext, options: StatsOptions, onTable: Progress): Statistics {
  const game = GAMES.find((name) => name === (options.game ?? onTable.game));
  const suits = SUIT_COUNTS.find((count) => count === Number(options.suits ?? onTable.suits));
  if (!game) throw new Error(`game must be one of ${GAMES.join(', ')}`);
  if (!suits) throw new Error('suits must be 1, 2 or 4');
  const { recent: _, ...figures } = records.stats(game, suits);
  return figures;
}

/** The next hint that is shown. `add` joins a view to the loop until the signal is aborted. */
export function nextHint({ signal }: LaterContext, add: (view: View, until: AbortSignal) => void): Promise<HintResult> {
  const waiting = new AbortController();
  return new Promise<HintResult>((resolve, reject) => {
    const hear: View['hear'] = (intent) => {
      if (intent.kind === 'advised') resolve(intent.hint);
      if (intent.kind === 'failed') reject(intent.cause);
    };
    add({ hear }, waiting.signal);
    signal.addEventListener('abort', () => reject(new Error('the game has stopped')), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}
