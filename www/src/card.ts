/** The parts of a card's name, such as `7H`. */

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

export function rankOf(card: string): Rank {
  return RANKS.find((rank) => card.startsWith(rank)) ?? 'A';
}

export function suitOf(card: string): Suit {
  return SUITS.find((suit) => card.endsWith(suit)) ?? 'S';
}
