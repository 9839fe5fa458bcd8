/** The fair player's advice, in words. */

import type { Notice } from '#game';
import type { Advice, Described } from '#solver';
import type { Words } from '../language/words.ts';
import { type Button, type Context, type Look, tell } from '../view.ts';

export function moveInWords(words: Words, { card, count, from, to }: Described): string {
  return card ? words.say('move.shift', { cards: words.run(card, count), from, to }) : words.say('move.deal');
}

function reasonInWords(words: Words, { goal, subject, step, steps }: Advice): string {
  const values = { suit: words.suit(subject), card: words.card(subject), column: subject, step, steps };
  return words.say(steps > 1 ? `step.${goal}` : `hint.${goal}`, values);
}

export function tellHint({ words, dispatch }: Context, { controls }: Look, notice: Notice, all: Advice[]): void {
  const { say } = words;
  const advice = notice.kind === 'pointed' && notice.rank !== null && all[notice.rank];
  if (advice) {
    const reason = reasonInWords(words, advice);
    const spoken = say('hint.spoken', { move: moveInWords(words, advice.play), reason });
    dispatch(tell(advice === all[0] ? reason : say('hint.other', { reason }), { spoken }));
    dispatch({ page: { kind: 'advised', hint: { move: advice.play.text, reason } } });
  } else if (notice.kind === 'noHint') {
    const reason = say(notice.isWon ? 'hint.won' : 'hint.none');
    const buttons: Button[] = controls.includes('check') ? [{ label: say('check'), action: 'check' }] : [];
    if (!notice.isWon) dispatch(tell(reason, { buttons }));
    dispatch({ page: { kind: 'advised', hint: { move: null, reason } } });
  }
}
