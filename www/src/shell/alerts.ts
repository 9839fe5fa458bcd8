/** Tells the player what they must not miss: a question, or trouble with an option or a save. */
import type { Notice } from '#game';
import type { Words } from '../language/words.ts';
import { todaysDeal } from '../today/deals.ts';
import { type Action, type Context, type Frame, tell, type View } from '../view.ts';

/** `missed` is what happened before this script came. */
export function alerts({ words, dispatch }: Context, missed: Notice[]): View {
  return {
    draw({ notices }: Frame): void {
      for (const notice of [...missed.splice(0), ...notices]) {
        const action = alertFor(words, notice);
        if (action) dispatch(action);
      }
    },
  };
}

function alertFor({ say }: Words, notice: Notice): Action | undefined {
  const lasting = (text: string): Action => tell(text, { isLasting: true });
  switch (notice.kind) {
    case 'dailyWaits':
      return tell(say('daily.waits'), { buttons: [{ label: say('begin'), action: todaysDeal() }] });
    case 'askBeforePeek':
      return { page: { kind: 'panel', name: 'peek' } };
    case 'storage':
      // The other two are on the table for as long as they are true.
      return notice.problem === 'damaged' || notice.problem === 'newer'
        ? lasting(say(`storage.${notice.problem}`))
        : { page: { kind: 'speak', text: say(`storage.${notice.problem}`), isAdded: true } };
    case 'deleted':
      return lasting(say('storage.deleted'));
    case 'badOption':
      // Only the owner can have got that wrong.
      if (notice.refusal.blame === 'defaults') return undefined;
      return lasting(
        say(notice.refusal.blame === 'seed' ? 'error.seed' : 'error.option', { name: notice.refusal.blame }),
      );
    default:
      return undefined;
  }
}
