/** Shows the fair player's advice. */

import type { Sprite, Table } from '#game';
import type { Advice, Described } from '#solver';
import type { HintResult } from '../api.d.ts';
import type { Game } from '../game.ts';
import { gesture } from '../table/motion.ts';
import type { Words } from '../words.ts';
import type { Extras } from './index.ts';

export function moveInWords(words: Words, { card, count, from, to }: Described): string {
  return card ? words.say('move.shift', { cards: words.run(card, count), from, to }) : words.say('move.deal');
}

function reasonInWords(words: Words, { goal, subject, step, steps }: Advice): string {
  const values = { suit: words.suit(subject), card: words.card(subject), column: subject };
  if (steps <= 1) return words.say(`hint.${goal}`, values);
  return words.say('hint.step', { step, steps, goal: words.say(`goal.${goal}`, values) });
}

/** Marks a move on the table and acts it out. */
export function pointAt(game: Game, move: string, isCounted: boolean): void {
  game.act((table: Table): unknown => table.showHint(move, isCounted));
  const { scene } = game.frame;
  const { pace, pieces } = game.cards;
  const marked = (mark: string): Sprite[] =>
    [...scene.cards, ...scene.slots].filter((sprite: Sprite): boolean => sprite.mark === mark);
  const [[target], cards] = [marked('hint-target'), marked('hinted')];
  if (!target || !cards[0] || !pace) return;
  const [x, y] = [target.x - cards[0].x, target.y - cards[0].y + (target.face ? scene.rankSize * 1.3 : 0)];
  for (const { id, z } of cards) {
    const piece = pieces[id];
    if (piece && !piece.flight) gesture(piece.node, x, y, z, pace);
  }
}

export class Hints {
  #extras: Extras;
  #known: { signal: AbortSignal; advice: Promise<Advice[] | undefined>; shown: number } | undefined;

  constructor(extras: Extras) {
    this.#extras = extras;
  }

  /** The button: each press shows the next best move. */
  next(): Promise<HintResult | undefined> {
    return this.#show(false);
  }

  /** The method: always the best move of the position that is on the table when it answers. */
  async best(): Promise<HintResult> {
    const { game } = this.#extras;
    for (;;) {
      const result = await this.#show(true);
      if (result) return result;
      if (!game.isRunning) throw new Error('the game has stopped');
    }
  }

  async #show(isBest: boolean): Promise<HintResult | undefined> {
    const { game, solver, positionSignal: signal } = this.#extras;
    const { words } = game;
    if (game.frame.state.status === 'won') return { move: null, reason: words.say('hint.won') };
    if (this.#known?.signal !== signal) {
      const advice = solver.ask('hints', signal).then((answer: { hints: Advice[] } | undefined) => answer?.hints);
      this.#known = { signal, advice, shown: -1 };
    }
    const known = this.#known;
    const all = await known.advice.catch((error: unknown): never => {
      this.#known = undefined;
      throw error;
    });
    if (!all || signal.aborted) {
      this.#known = undefined;
      return undefined;
    }

    const isFirst = known.shown < 0;
    known.shown = isBest ? 0 : (known.shown + 1) % Math.max(all.length, 1);
    const advice = all[known.shown];
    if (!advice) {
      const rescue = { label: words.say('check'), run: (): void => game.run('check') };
      game.shell.toast.show(words.say('hint.none'), { actions: game.has('check') ? [rescue] : [] });
      return { move: null, reason: words.say('hint.none') };
    }
    const reason = reasonInWords(words, advice);
    pointAt(game, advice.play.text, isFirst);
    game.shell.toast.show(known.shown > 0 ? words.say('hint.other', { reason }) : reason);
    game.shell.toast.speak(words.say('hint.spoken', { move: moveInWords(words, advice.play), reason }));
    return { move: advice.play.text, reason };
  }
}
