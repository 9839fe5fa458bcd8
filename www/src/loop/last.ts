/** All that neither a move, a hint nor the menu needs. It is a file of its own, which comes with the records module. */
import english from '#english-last';
import type { Records } from '#records';
import { Celebration } from '../celebration/celebration.ts';
import { Assessments } from '../coach/assessments.ts';
import { ExerciseBar } from '../coach/exercise.ts';
import { PlaybackBar } from '../coach/playback.ts';
import { ReviewBar } from '../coach/review.ts';
import { Expiry } from '../effects/expiry.ts';
import { Invitation } from '../effects/invitation.ts';
import { LongColumns } from '../effects/long-columns.ts';
import { Tips } from '../effects/tips.ts';
import { TextCheck } from '../element/text-check.ts';
import { LinkedGames } from '../rivals/linked-games.ts';
import { Rivals } from '../rivals/rivals.ts';
import { EndingCard } from '../shell/ending.ts';
import { TimelineBar } from '../shell/timeline.ts';
import { Sounds } from '../sound/sounds.ts';
import { Today } from '../today/today.ts';
import type { Context, View } from '../view.ts';

export { linkFor, loadFor, statsFor } from '../element/records-methods.ts';
export { openRecords } from '../engine/records.ts';
export { exportAtOnce, importData } from '../panels/data.ts';
export { PANELS, RECORDS_PANELS } from '../panels/registry.ts';
export { share } from '../panels/share.ts';

const VIEWS = [PlaybackBar, ReviewBar, ExerciseBar, Celebration, Sounds, TextCheck, LinkedGames];
const RECORDS_VIEWS = [TimelineBar, Rivals, EndingCard, Expiry, Today, Tips, LongColumns, Invitation, Assessments];

export function start(context: Context): View[] {
  context.words.completedWith(english);
  return VIEWS.map((Type) => new Type(context));
}

export function startWith(context: Context, records: Records): View[] {
  return RECORDS_VIEWS.map((Type) => new Type(context, records));
}
