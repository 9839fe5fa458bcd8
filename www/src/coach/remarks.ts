/** The coach's gains and stages, in words. */

import type { About, Advice, DescribedMove, Gain, Stage } from '#solver';
import { RANKS, type Rank, rankOf, suitOf } from '../card.ts';
import type { Name, Values } from '../language/catalogue.ts';
import type { Words } from '../language/words.ts';

const MOST_SPELLED_OUT = 4;
/** Keeps a run's name on one line. */
export const JOINER = '\u2060';

/** The selector keeps a phone from drawing a suit as an emoji. */
const SIGNS = { S: '♠\ufe0e', H: '♥\ufe0e', D: '♦\ufe0e', C: '♣\ufe0e' };

/** Such as 7♠. */
export function shortCard(words: Words, card: string): string {
  return words.say(`index.${rankOf(card)}`) + JOINER + SIGNS[suitOf(card)];
}

export function moveInWords(words: Words, { card, count, from, to }: DescribedMove): string {
  return card ? words.say('move.shift', { cards: words.run(card, count), from, to }) : words.say('move.deal');
}

function runInWords(words: Words, head: string, length: number): string {
  const top = RANKS.indexOf(rankOf(head)) + 1;
  const ranks = RANKS.slice(top - length, top).reverse();
  // An end of the run is its letter, unless the sentence asks for its name in some form.
  const end =
    (rank: Rank = 'A'): Name =>
    (form) =>
      words.say(form ? `rank.${rank}` : `index.${rank}`, {}, form);
  const values = { suit: words.suit(head), first: end(ranks[0]), last: end(ranks.at(-1)) };
  // Among Arabic letters, the ranks are isolated so that they keep their order.
  const spelled = ranks.map((rank) => words.say(`index.${rank}`)).join(`-${JOINER}`);
  return length > MOST_SPELLED_OUT
    ? words.say('built.long', values)
    : words.say('built.short', {
        ...values,
        ranks: words.translation?.isRightToLeft ? `\u2066${spelled}\u2069` : spelled,
      });
}

export function valuesOf(
  words: Words,
  { cards: [card, second], columns: [column = 0, other = 0], length }: About,
): Values {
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

export function capitalised(words: Words, phrase: string): string {
  return phrase.replace(/^./u, (letter) => letter.toLocaleUpperCase(words.locale));
}

/** It begins in lower case. On the screen a card is named briefly, so that several stages fit in one message. */
export function stagesInWords(words: Words, stages: Stage[], isSpoken: boolean = false): string {
  return stages.reduce((first, { kind, about }, place) => {
    const [card, other] = isSpoken ? [] : about.cards.map((one) => `\u2066${shortCard(words, one)}\u2069`);
    const second = words.say(`stage.${kind}`, { ...valuesOf(words, about), ...(card && { card, other: other ?? '' }) });
    return first ? words.say(place === stages.length - 1 ? 'stage.last' : 'stage.next', { first, second }) : second;
  }, '');
}

/** What a plan is for: its stages if it has several, or else its gains. It begins in lower case. */
export function ideaInWords(words: Words, { gains, stages }: Advice): string {
  return stages.length > 1 || gains.length === 0 ? stagesInWords(words, stages) : gainsInWords(words, gains);
}
