/** Answers what the player has just tried: why a card cannot move, a question before a deal, or a bookmark. */

import type { Notice } from '#game';
import { RANKS, rankOf, suitOf } from '../card.ts';
import type { Words } from '../language/words.ts';
import { type Action, type Context, type Frame, tell, type View } from '../view.ts';

function whyNot(words: Words, { cards, progress }: Frame, notice: Notice & { kind: 'refused' }): string {
  const [{ say }, { why, column, index }] = [words, notice];
  if (why !== 'wrongRank') return say(`why.${why}`, { column });
  const card = cards.find((sprite) => sprite.column === column && sprite.index === index)?.face ?? '';
  const above = RANKS[RANKS.indexOf(rankOf(card)) + 1];
  if (progress.kind !== 'scorpion' || !above) return say(`why.needs.${rankOf(card)}`);
  return say('why.parent', { card: words.card(card), other: words.card(above + suitOf(card)) });
}

function replyTo(words: Words, frame: Frame, notice: Notice): Action | undefined {
  const { say } = words;
  switch (notice.kind) {
    case 'refused':
      return tell(whyNot(words, frame, notice));
    case 'askBeforeDeal':
      return tell(say('ask.deal'), { buttons: [{ label: say('ask.dealAnyway'), action: 'deal' }] });
    case 'unknownShuffled':
      return tell(say('position.shuffled'), { waitsForMove: true });
    case 'bookmarked':
      return tell(say(notice.isSet ? 'bookmark.set' : 'bookmark.removed'));
    default:
      return undefined;
  }
}

export class Replies implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame): void {
    for (const notice of frame.notices) {
      const action = replyTo(this.#context.words, frame, notice);
      if (action) this.#context.dispatch(action);
    }
  }
}
