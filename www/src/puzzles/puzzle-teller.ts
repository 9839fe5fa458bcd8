/** What the bar of a puzzle says: its task or its verdict, and how the player's rating stands. */

import type { ExerciseView } from '#game';
import type { SetPuzzle } from '#records';
import { read } from '../coach/description.ts';
import { faultInWords } from '../coach/faults.ts';
import { capitalised, ideaInWords } from '../coach/remarks.ts';
import { localDay } from '../language/dates.ts';
import type { Words } from '../language/words.ts';
import type { Context, Frame } from '../view.ts';

function verdictInWords(words: Words, { verdict }: ExerciseView, { goal }: SetPuzzle): string {
  switch (verdict.kind) {
    case 'right':
      return words.say('puzzle.solved');
    case 'wrong':
      return faultInWords(words, read(verdict.fault));
    case 'answered':
      return words.say('puzzle.answer', { idea: capitalised(words, ideaInWords(words, read(verdict.answer))) });
    default:
      return words.say(`puzzle.${goal}`);
  }
}

export class PuzzleTeller {
  #context: Context;
  #puzzle: SetPuzzle | undefined;
  #isTodays = false;
  /** The rating as the puzzle was set, and as it was when the player's data last changed. */
  #before = 0;
  #rating = 0;
  #changes = -1;

  constructor(context: Context) {
    this.#context = context;
  }

  tell(exercise: ExerciseView, puzzle: SetPuzzle, { progress }: Frame): { text: string; standing: string } {
    const { words, records, puzzles } = this.#context;
    if (progress.changes !== this.#changes) this.#rating = records.value?.puzzleStanding().ratings.at(-1) ?? 0;
    this.#changes = progress.changes;
    if (puzzle !== this.#puzzle) {
      [this.#puzzle, this.#before] = [puzzle, this.#rating];
      this.#isTodays = records.value?.dailyPuzzle(puzzles.list, localDay()) === puzzle.number;
    }
    const [rating, { kind }] = [this.#rating, exercise.verdict];
    const standing = words.say(this.#isTodays ? 'puzzle.standing.daily' : 'puzzle.standing', {
      level: puzzle.level,
      rating,
    });
    const first = verdictInWords(words, exercise, puzzle);
    if (kind === 'right' && rating > this.#before) return { text: words.say('puzzle.rated', { rating }), standing };
    return { text: rating < this.#before ? words.say('puzzle.fell', { first, rating }) : first, standing };
  }
}
