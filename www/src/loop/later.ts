/** What a first move, a hint or the menu needs, once the table is playable. The bundler makes this a file of its own. */
import courts from '#courts';
import english from '#english-later';
import type { Notice } from '#game';
import type { Records } from '#records';
import css from '../../styles/later.css';
import { PlanTeller } from '../coach/hints.ts';
import { PeekTeller } from '../coach/peeks.ts';
import { Pointers } from '../coach/pointers.ts';
import { adoptStyles } from '../dom.ts';
import { Vibration } from '../effects/vibration.ts';
import { tellPlaying } from '../element/playing.ts';
import { recordsModule } from '../engine/downloads.ts';
import type { Saves } from '../engine/storage.ts';
import { isStorageOpen, Journal } from '../journal/journal.ts';
import { Lazy } from '../lazy.ts';
import { Motion } from '../motion/motion.ts';
import { Panels } from '../panels/panels.ts';
import { Puzzles } from '../puzzles/puzzles.ts';
import { alerts } from '../shell/alerts.ts';
import { Fitting } from '../shell/fitting.ts';
import { FullScreen } from '../shell/full-screen.ts';
import { repeatWhileHeld } from '../shell/hold.ts';
import { Narration } from '../shell/narration.ts';
import { Palette } from '../shell/palette.ts';
import { Replies } from '../shell/replies.ts';
import { Standing } from '../shell/standing.ts';
import { guardTaps, helpSecondFinger } from '../shell/taps.ts';
import { Tooltips } from '../shell/tooltips.ts';
import { Questions } from '../solver/questions.ts';
import type { Context, FirstContext, View } from '../view.ts';
import { importer } from './import-again.ts';
import { loadRecords, readAhead } from './load-records.ts';

export { nextHint, nextVerdict, openFor } from '../element/late-methods.ts';

const importLast = importer('last-', () => import('./last.ts'));

const VIEWS = [
  Palette,
  Motion,
  Standing,
  Replies,
  Puzzles,
  Narration,
  Tooltips,
  PlanTeller,
  PeekTeller,
  Questions,
  Pointers,
  FullScreen,
  Vibration,
  Fitting,
];

export type Last = typeof import('./last.ts');

export interface Started {
  context: Context;
  /** It is there before the records are. */
  last: Lazy<Last>;
  /** For the start of the game, which must not wait for the journal. */
  recordsAtOnce: Lazy<Records>;
}

/** `missed` is what has happened so far, and `add` joins views to the loop. */
export function start(first: FirstContext, saves: Saves, missed: Notice[], add: (views: View[]) => void): Started {
  const journal = isStorageOpen(saves) ? new Journal(first, saves, saves.prefix) : undefined;
  const last = new Lazy(async () => {
    const module = await importLast();
    first.signal.throwIfAborted();
    add(module.start(context));
    return module;
  });
  const recordsAtOnce = new Lazy(async () => {
    recordsModule.preload();
    return (await last.get()).openRecords(saves);
  });
  const records = new Lazy(async () => {
    const opened = await recordsAtOnce.get();
    await journal?.restoreWith(opened);
    first.signal.throwIfAborted();
    const { hasChanged, problem } = opened.migrate();
    if (hasChanged || problem) first.dispatch({ kind: 'stored', problem });
    readAhead(opened, first.signal);
    add(last.value?.startWith(context, opened) ?? []);
    return opened;
  });
  const context: Context = {
    ...first,
    words: first.words.completedWith(english),
    records,
    rivals: { computer: null, challenge: null },
    puzzles: { list: '' },
  };
  adoptStyles(context.stage.shadow, css, context.signal);
  context.dispatch({ page: { kind: 'courts', addresses: courts } });
  repeatWhileHeld(context, 'undo', 'undo-move');
  repeatWhileHeld(context, 'redo', 'redo');
  guardTaps(context);
  helpSecondFinger(context);
  add([
    ...VIEWS.map((Type) => new Type(context)),
    new Panels(context, last),
    tellPlaying(context, missed),
    alerts(context, missed),
    ...loadRecords(context, last),
    ...(journal ? [journal] : []),
  ]);
  return { context, last, recordsAtOnce };
}
