/** Brings in the records module: at once if the player is waiting for it, else when they wait for nothing else. */
import { type Context, type Frame, happened, type View } from '../view.ts';
import { loadOnDemand } from './demand.ts';

export function loadRecords(context: Context): View[] {
  const { records, dispatch } = context;
  let hasBegun = false;
  const draw = (frame: Frame): void => {
    if (!hasBegun && !frame.asks.some(({ isAwaited }) => isAwaited)) {
      hasBegun = true;
      records.preload();
    }
    if (!happened(frame, 'migrationDue')) return;
    records.get().then(
      (opened) => dispatch({ kind: 'migrated', problem: opened.migrateVersion1() }),
      // The next visit migrates it.
      () => undefined,
    );
  };
  return [{ draw }, loadOnDemand(context, records, ({ ending, mode }) => ending !== null || mode.kind === 'browsing')];
}
