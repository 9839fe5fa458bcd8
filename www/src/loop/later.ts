/** The views that can wait until the table is playable. The bundler makes this a file of its own. */
import courts from '#courts';
import english from '#english-later';
import type { Notice } from '#game';
import type { Records } from '#records';
import css from '../../styles/later.css';
import { Celebration } from '../celebration/celebration.ts';
import { Assessments } from '../coach/assessments.ts';
import { ExerciseBar } from '../coach/exercise.ts';
import { PlanTeller } from '../coach/hints.ts';
import { PeekTeller } from '../coach/peeks.ts';
import { PlaybackBar } from '../coach/playback.ts';
import { Pointers } from '../coach/pointers.ts';
import { ReviewBar } from '../coach/review.ts';
import { adoptStyles } from '../dom.ts';
import { Expiry } from '../effects/expiry.ts';
import { Invitation } from '../effects/invitation.ts';
import { LongColumns } from '../effects/long-columns.ts';
import { Tips } from '../effects/tips.ts';
import { Vibration } from '../effects/vibration.ts';
import { TextCheck } from '../element/text-check.ts';
import { openRecords } from '../engine/records.ts';
import type { Saves } from '../engine/storage.ts';
import { isStorageOpen, Journal } from '../journal/journal.ts';
import { Lazy } from '../lazy.ts';
import { Motion } from '../motion/motion.ts';
import { Panels } from '../panels/panels.ts';
import { Puzzles } from '../puzzles/puzzles.ts';
import { LinkedGames } from '../rivals/linked-games.ts';
import { Rivals } from '../rivals/rivals.ts';
import { alerts } from '../shell/alerts.ts';
import { EndingCard } from '../shell/ending.ts';
import { Fitting } from '../shell/fitting.ts';
import { FullScreen } from '../shell/full-screen.ts';
import { repeatWhileHeld } from '../shell/hold.ts';
import { Narration } from '../shell/narration.ts';
import { Palette } from '../shell/palette.ts';
import { Replies } from '../shell/replies.ts';
import { Standing } from '../shell/standing.ts';
import { guardTaps, helpSecondFinger } from '../shell/taps.ts';
import { TimelineBar } from '../shell/timeline.ts';
import { Tooltips } from '../shell/tooltips.ts';
import { Questions } from '../solver/questions.ts';
import { Sounds } from '../sound/sounds.ts';
import { Today } from '../today/today.ts';
import type { Context, FirstContext, View } from '../view.ts';
import { loadRecords, readAhead } from './load-records.ts';

export { linkFor, loadFor, nextHint, nextVerdict, openFor, statsFor } from '../element/late-methods.ts';
export { importData } from '../panels/data.ts';

const VIEWS = [
  Palette,
  Motion,
  Standing,
  Replies,
  Panels,
  Puzzles,
  Narration,
  Tooltips,
  PlaybackBar,
  ReviewBar,
  ExerciseBar,
  PlanTeller,
  PeekTeller,
  Questions,
  Pointers,
  Celebration,
  Sounds,
  FullScreen,
  Vibration,
  Fitting,
  TextCheck,
  LinkedGames,
];

/** These wait for the records module too. */
const RECORDS_VIEWS = [TimelineBar, Rivals, EndingCard, Expiry, Today, Tips, LongColumns, Invitation, Assessments];

export interface Started {
  context: Context;
  /** For the start of the game, which must not wait for the journal. */
  recordsAtOnce: Lazy<Records>;
}

/** `missed` is what has happened so far, and `add` joins views to the loop. */
export function start(first: FirstContext, saves: Saves, missed: Notice[], add: (views: View[]) => void): Started {
  const journal = isStorageOpen(saves) ? new Journal(first, saves, saves.prefix) : undefined;
  const recordsAtOnce = new Lazy(() => openRecords(saves));
  const records = new Lazy(async () => {
    const opened = await recordsAtOnce.get();
    await journal?.restoreWith(opened);
    first.signal.throwIfAborted();
    const { hasChanged, problem } = opened.migrate();
    if (hasChanged || problem) first.dispatch({ kind: 'stored', problem });
    readAhead(opened, first.signal);
    add(RECORDS_VIEWS.map((Type) => new Type(context, opened)));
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
    alerts(context, missed),
    ...loadRecords(context),
    ...(journal ? [journal] : []),
  ]);
  return { context, recordsAtOnce };
}
