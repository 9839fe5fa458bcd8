/** The views that can wait until the table is playable. The bundler makes this a file of its own. */

import courts from '#courts';
import css from '../../styles/later.css';
import { Analysis } from '../analysis/analysis.ts';
import { PlaybackBar } from '../analysis/playback.ts';
import { adoptStyles } from '../dom.ts';
import { Celebration } from '../effects/celebration.ts';
import { Sounds } from '../effects/sounds.ts';
import { Tips } from '../effects/tips.ts';
import { openRecords } from '../engine/records.ts';
import { isVersion1, type Place } from '../engine/storage.ts';
import { LATER_TEXT } from '../language/en/later.ts';
import { fromLaterParts } from '../language/released-later.ts';
import { Panels } from '../panels/panels.ts';
import { EndingCard } from '../shell/ending.ts';
import { FullScreen } from '../shell/full-screen.ts';
import { repeatWhileHeld } from '../shell/hold.ts';
import { Narration } from '../shell/narration.ts';
import { Palette } from '../shell/palette.ts';
import { Placement } from '../shell/placement.ts';
import { guardTaps, helpSecondFinger } from '../shell/taps.ts';
import { TimelineBar } from '../shell/timeline.ts';
import type { Context, LaterContext, View } from '../view.ts';
import { TextCheck } from './text-check.ts';

export { importData } from '../panels/data.ts';
export { nextHint, nextVerdict, statsFor } from './later-methods.ts';

export async function start(base: Context, place: Place): Promise<{ context: LaterContext; views: View[] }> {
  const context = { ...base, records: await openRecords(place) };
  base.signal.throwIfAborted();
  adoptStyles(base.stage.shadow, css, base.signal);
  base.words.add(LATER_TEXT, fromLaterParts);
  const absorb = ({ key }: StorageEvent): void => {
    if (isVersion1(place, key)) base.dispatch({ kind: 'absorbed', problem: context.records.absorbVersion1() });
  };
  addEventListener('storage', absorb, { signal: base.signal });
  base.dispatch({ page: { kind: 'courts', addresses: courts } });
  repeatWhileHeld(context, 'undo', 'undo-move');
  repeatWhileHeld(context, 'redo', 'redo');
  guardTaps(context);
  helpSecondFinger(context);
  const types = [
    Palette,
    Panels,
    Narration,
    PlaybackBar,
    TimelineBar,
    Analysis,
    EndingCard,
    Celebration,
    Sounds,
    Tips,
    FullScreen,
    Placement,
    TextCheck,
  ];
  return { context, views: types.map((Type) => new Type(context)) };
}
