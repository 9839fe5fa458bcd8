/** Tells the player what they must not miss, even in the first moment: a question, or trouble with a link or a save. */
import type { Notice } from '#game';
import { localDay } from '../language/dates.ts';
import type { FirstWords } from '../language/words.ts';
import { type Action, type FirstContext, type Frame, tell, type View } from '../view.ts';

export function alerts({ words, dispatch }: FirstContext): View {
  return {
    draw({ notices }: Frame): void {
      for (const notice of notices) {
        const action = alertFor(words, notice);
        if (action) dispatch(action);
      }
    },
  };
}

function alertFor({ say }: FirstWords, notice: Notice): Action | undefined {
  const lasting = (text: string): Action => tell(text, { isLasting: true });
  switch (notice.kind) {
    case 'dailyWaits': {
      const action = { kind: 'newGame', deal: { daily: String(localDay()) } } as const;
      return tell(say('daily.waits'), { buttons: [{ label: say('play'), action }] });
    }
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
    case 'badLink':
      return lasting(say(`link.${notice.problem}`));
    default:
      return undefined;
  }
}
