/** The public types of `spider-solitaire/replay`. */

/** The detail of a `spider-win` event will do. */
export interface Entry {
  game?: string;
  suits?: number;
  seed: number | null;
  relaxed?: boolean;
  line: string[] | string;
}

export interface Replayed {
  position: {
    game: string;
    suits: number;
    relaxed: boolean;
    columns: { down: string[]; up: string[] }[];
    stock: string[];
    completed: string[];
  };
  /** The scored count: deals are free. */
  moves: number;
  score: number;
  status: 'playing' | 'won' | 'stuck';
}

/** Plays a line through the rules. An illegal move throws, with its number and the reason. */
export function replay(entry: Entry): Replayed;

/** The seed of the daily deal, which is Spider with strict dealing, for a date such as `2026-03-01`. */
export function dailySeed(date: string, suits?: number): number;
