/** Words that come unasked: a few tips for a first game, and the result to beat. */

import type { Entry, Frame, Table } from '#game';
import type { Game } from '../game.ts';
import { happened } from '../notices.ts';
import type { TextKey } from '../text.ts';
import { clockText } from '../words.ts';

/** Each tip, and the move from which it may show. */
const TIPS: [TextKey, number][] = [
  ['tip.move', 0],
  ['tip.runs', 3],
  ['tip.stock', 7],
];

export class Tips {
  #game: Game;
  #isFirstFrame = true;

  constructor(game: Game) {
    this.#game = game;
  }

  onFrame(frame: Frame): void {
    const { state, progress } = frame;
    const game = this.#game;
    const { words, shell, settings } = game;

    const isNewGame = this.#isFirstFrame || happened(frame, 'started');
    this.#isFirstFrame = false;
    if (progress.reviewing || state.status !== 'playing' || !(isNewGame || happened(frame, 'played'))) return;

    const best = isNewGame && progress.cursor === 0 && game.ask((table: Table): Entry | null => table.resultToBeat());
    if (best) {
      const text = words.say('toBeat', { score: best.score ?? 0, count: best.moves, time: clockText(best.seconds) });
      shell.toast.add(text);
      return;
    }
    const seen = Number(settings.tipsSeen);
    const [key, fromMove] = TIPS[seen] ?? [];
    if (!key || progress.cursor < (fromMove ?? 0) || shell.toast.isShowing || !game.has('help')) return;
    settings.tipsSeen = String(seen + 1);
    game.ask((table: Table): void => table.setSetting('tipsSeen', String(seen + 1)));
    shell.toast.add(words.say(key));
  }
}
