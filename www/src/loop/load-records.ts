/** Brings in the records module: at once if the player is waiting for it, else when they wait for nothing else. */
import type { Records } from '#records';
import type { Context, Frame, View } from '../view.ts';
import { loadOnDemand } from './demand.ts';

/** In slices, so that a long history holds up neither a move now nor Statistics later. */
export function readAhead(records: Records, signal: AbortSignal): void {
  setTimeout(() => !signal.aborted && records.readAhead() && readAhead(records, signal));
}

export function loadRecords(context: Context): View[] {
  const { records } = context;
  let hasBegun = false;
  const draw = (frame: Frame): void => {
    if (!hasBegun && !frame.asks.some(({ isAwaited }) => isAwaited)) {
      hasBegun = true;
      records.preload();
    }
  };
  return [{ draw }, loadOnDemand(context, records, ({ ending, mode }) => ending !== null || mode.kind === 'browsing')];
}
