/** Words that come unasked: a few tips for a first game, and the result to beat. */

import type { Records } from '#records';
import type { TextKey } from '../language/catalogue.ts';
import { clockText } from '../language/words.ts';
import { type Button, type Context, type Frame, happened, type Look, tell, type View } from '../view.ts';

/** Each tip, and the move from which it may show. */
const TIPS: [TextKey, number][] = [
  ['tip.move', 0],
  ['tip.runs', 3],
  ['tip.stock', 7],
];

export class Tips implements View {
  #context: Context;
  #records: Records;
  #isFirstFrame = true;
  #timer = 0;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  draw(frame: Frame, { controls }: Look): void {
    const { progress, mode, settings, asks } = frame;
    const { words, stage, dispatch } = this.#context;
    const isNewGame = this.#isFirstFrame || happened(frame, 'started');
    this.#isFirstFrame = false;
    if (isNewGame || happened(frame, 'played', 'undone')) clearTimeout(this.#timer);
    if (mode.kind !== 'playing' || progress.status !== 'playing' || !(isNewGame || happened(frame, 'played'))) return;

    const best = isNewGame && progress.cursor === 0 && this.#records.resultToBeat(progress.key);
    if (best) {
      const text = words.say('toBeat', { score: best.score ?? 0, count: best.moves, time: clockText(best.seconds) });
      dispatch(tell(text, { isAside: true }));
      return;
    }
    const isBusy = !stage.messages.hidden || asks.some(({ isAwaited }) => isAwaited);
    const isFourColourDue =
      progress.suits === 4 && settings.fourColour === 'off' && settings.fourColourOffered === 'off';
    if (isFourColourDue && !stage.messages.querySelector('.toast:not([hidden])') && controls.includes('settings')) {
      const yes: Button = {
        label: words.say('tip.fourColour.yes'),
        action: { kind: 'set', setting: 'fourColour', value: 'on' },
      };
      dispatch({ kind: 'set', setting: 'fourColourOffered', value: 'on' });
      dispatch(tell(words.say('tip.fourColour'), { buttons: [yes], isAside: true }));
      return;
    }
    const seen = Number(settings.tipsSeen);
    const [key, fromMove = 0] = TIPS[seen] ?? [];
    if (!key || progress.cursor < fromMove || isBusy || !controls.includes('help')) return;
    const give = (): void => {
      if (!stage.messages.hidden) return;
      dispatch({ kind: 'set', setting: 'tipsSeen', value: String(seen + 1) });
      // Someone who has moved a card needs no telling how.
      if (fromMove > 0 || progress.cursor === 0) dispatch(tell(words.say(key), { isAside: true }));
    };
    // Placing a message means layout, which must not be added to the drawing of a move.
    if (isNewGame) give();
    else this.#timer = setTimeout(give);
  }
}
