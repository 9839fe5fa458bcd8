/** Words for the help that sees every card: "Can I win?", a rescue and "Show me". */

import type { Control } from '#catalogue';
import type { Notice, Question } from '#game';
import type { TextKey } from '../language/catalogue.ts';
import { rescueInWords } from '../shell/standing.ts';
import { type Action, type Context, type Frame, type PageIntent, type Preferences, tell, type View } from '../view.ts';

/** A label, the control that allows it, and what it does. */
type Next = [TextKey, Control, Action];

const SHOW: Next = ['show', 'show', 'show-here'];
const WAITING: Partial<Record<Question, TextKey>> = {
  check: 'check.thinking',
  checkLonger: 'check.thinking',
  rescue: 'rescue.thinking',
  showFromHere: 'show.thinking',
  showFromStart: 'show.thinking',
};

function tellWaiting({ words: { say }, dispatch }: Context, question: Question): void {
  const key = WAITING[question];
  if (key)
    dispatch(tell(`${say(key)} ${say('peeks')}`, { buttons: [{ label: say('cancel'), action: 'stop-looking' }] }));
}

function tellFinding(
  { words: { say }, dispatch }: Context,
  { controls }: Preferences,
  notice: Notice,
  { progress, ending }: Frame,
): void {
  const report = (key: TextKey, offers: (Next | false)[]): void => {
    const buttons = offers.flatMap((next) =>
      next && controls.includes(next[1]) ? [{ label: say(next[0]), action: next[2] }] : [],
    );
    const text = say(key);
    dispatch(tell(progress.assisted && key !== 'rescue.never' ? `${text} ${say('peeked')}` : text, { buttons }));
  };
  if (notice.kind === 'checked') {
    report(`check.${notice.finding}`, [
      notice.finding === 'winnable' && SHOW,
      notice.canLookLonger && ['check.longer', 'check', 'check-longer'],
      notice.canRescue && ['rescue', 'check', 'rescue'],
    ]);
  } else if (notice.kind === 'rescued') {
    // The offer of the way back has the words.
    dispatch({ page: { kind: 'speak', text: `${rescueInWords(say, progress)} ${say('peeked')}` } });
  } else if (notice.kind === 'notRescued' && notice.wasNeverWinnable && ending) {
    // The ending's card has the words.
    dispatch({ page: { kind: 'tell', message: undefined } });
    dispatch({ page: { kind: 'speak', text: say('rescue.never') } });
  } else if (notice.kind === 'notRescued') {
    report(notice.wasNeverWinnable ? 'rescue.never' : 'rescue.none', [['new', 'new', 'new']]);
  }
}

export class PeekTeller implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'asking') tellWaiting(this.#context, intent.question);
  }

  draw(frame: Frame, preferences: Preferences): void {
    for (const notice of frame.notices) tellFinding(this.#context, preferences, notice, frame);
  }
}
