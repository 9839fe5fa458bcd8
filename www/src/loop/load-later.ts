/** Brings in the views that can wait: after the first paint, or sooner if the player is waiting for one. */
import type { Notice } from '#game';
import { solverFile, weightsFile } from '../engine/downloads.ts';
import type { Saves } from '../engine/storage.ts';
import { Lazy } from '../lazy.ts';
import { type FirstContext, type Frame, happened, type PageIntent, type View } from '../view.ts';
import { loadOnDemand } from './demand.ts';
import { importer } from './import-again.ts';
import type { Loop } from './loop.ts';

type LaterModule = typeof import('./later.ts');
export type Later = LaterModule & ReturnType<LaterModule['start']>;

const importLater = importer('later-', () => import('./later.ts'));
const FOR_LATER_VIEWS: PageIntent['kind'][] = ['panel', 'fullscreen'];

function needsLaterViews(frame: Frame): boolean {
  const { ending, mode, asks, unsaved } = frame;
  const needsWords = unsaved !== null || happened(frame, 'refused', 'askBeforeDeal', 'askBeforePeek');
  return needsWords || ending !== null || mode.kind !== 'playing' || asks.some(({ isAwaited }) => isAwaited);
}

/** So that the solver does not wait for the script that will ask for it. */
function preloadSolver({ asks }: Frame): void {
  for (const { isAwaited, weights } of asks) {
    if (isAwaited) solverFile.preload();
    if (isAwaited && weights !== null) weightsFile(weights).preload();
  }
}

export function loadLater(context: FirstContext, loop: Loop, saves: Saves): { files: Lazy<Later>; view: View } {
  const missed: Notice[] = [];
  const files = new Lazy(async (): Promise<Later> => {
    context.signal.throwIfAborted();
    const module = await importLater();
    context.signal.throwIfAborted();
    return { ...module, ...module.start(context, saves, missed, (views) => loop.add(views)) };
  });
  const demand = loadOnDemand(context, files, (frame) => {
    missed.push(...frame.notices);
    preloadSolver(frame);
    return needsLaterViews(frame);
  });
  const hear = (intent: PageIntent): void => {
    demand.hear?.(intent);
    if (files.value || !FOR_LATER_VIEWS.includes(intent.kind)) return;
    files.get().then(
      () => loop.announce(intent),
      (cause) => loop.announce({ kind: 'failed', cause, retry: { page: intent } }),
    );
  };
  return { files, view: { ...demand, hear } };
}
