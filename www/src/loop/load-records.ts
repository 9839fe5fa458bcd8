/** Brings in the last script and the records module: at once if the player is waiting for one, else when they wait for nothing else. */
import type { Records } from '#records';
import type { Lazy } from '../lazy.ts';
import type { Context, Frame, View } from '../view.ts';
import { loadOnDemand } from './demand.ts';

/** In slices, so that a long history holds up neither a move now nor Statistics later. */
export function readAhead(records: Records, signal: AbortSignal): void {
  setTimeout(() => !signal.aborted && records.readAhead() && readAhead(records, signal));
}

export function loadRecords(context: Context, last: Lazy<unknown>): View[] {
  const { records } = context;
  let hasBegun = false;
  const draw = (frame: Frame): void => {
    if (!hasBegun && !frame.asks.some(({ isAwaited }) => isAwaited)) {
      hasBegun = true;
      records.preload();
    }
  };
  return [
    { draw },
    loadOnDemand(context, last, ({ mode }) => mode.kind !== 'playing'),
    loadOnDemand(context, records, ({ ending, mode }) => ending !== null || mode.kind === 'browsing'),
  ];
}
