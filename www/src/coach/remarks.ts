/** The coach's gains and faults, in words. */

import type { About, DescribedMove, Fault, Gain } from '#solver';
import { rankOf } from '../card.ts';
import type { Values } from '../language/catalogue.ts';
import type { Words } from '../language/words.ts';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
const MOST_SPELLED_OUT = 4;
/** Keeps a run's name on one line. */
export const JOINER = '\u2060';

export function moveInWords(words: Words, { card, count, from, to }: DescribedMove): string {
  return card ? words.say('move.shift', { cards: words.run(card, count), from, to }) : words.say('move.deal');
}

function runInWords(words: Words, head: string, length: number): string {
  const top = RANKS.indexOf(rankOf(head)) + 1;
  const ranks = RANKS.slice(top - length, top).map((rank) => words.say(`index.${rank}`));
  const values = { suit: words.suit(head), first: ranks.at(-1) ?? '', last: ranks[0] ?? '' };
  // Among Arabic letters, the ranks are isolated so that they keep their order.
  const spelled = ranks.reverse().join(`-${JOINER}`);
  return length > MOST_SPELLED_OUT
    ? words.say('built.long', values)
    : words.say('built.short', {
        ...values,
        ranks: words.translation?.isRightToLeft ? `\u2066${spelled}\u2069` : spelled,
      });
}

function valuesOf(words: Words, { cards: [card, second], columns: [column = 0, other = 0], length }: About): Values {
  if (!card) return { column, other };
  const run = length > 0 ? runInWords(words, card, length) : '';
  return { column, card: words.card(card), other: second ? words.card(second) : '', suit: words.suit(card), run };
}

/** It begins in lower case, for the middle of a sentence. */
export function gainsInWords(words: Words, gains: Gain[]): string {
  return gains.reduce((first, { kind, about }) => {
    const phrase = words.say(`gain.${kind}`, { ...valuesOf(words, about), first });
    return first && kind !== 'thenDeal' ? words.say('gain.both', { first, second: phrase }) : phrase;
  }, '');
}

export function payoffInWords(words: Words, gains: Gain[]): string {
  return gainsInWords(words, gains).replace(/^./u, (letter) => letter.toLocaleUpperCase(words.locale));
}

export function faultInWords(words: Words, { kind, about }: Fault): string {
  return words.say(`fault.${kind}`, valuesOf(words, about));
}
