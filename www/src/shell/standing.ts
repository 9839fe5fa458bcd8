/** The message that stands for as long as it is true: that moves are not being saved, or that there is a way back. */

import type { Progress, StorageProblem } from '#game';
import type { Words } from '../language/words.ts';
import type { Action, Context, Frame, Message, View } from '../view.ts';

export function rescueInWords(say: Words['say'], { moves }: Progress): string {
  return moves > 0 ? say('rescue.done', { move: moves }) : say('rescue.first');
}

export function offerInWords({ say }: Words, { offer, isSaved, progress }: Frame): string | undefined {
  if (offer === 'left') return say(isSaved ? 'left' : 'offer.leftUnsaved');
  if (offer === 'rescued') return rescueInWords(say, progress);
  return offer ? say(`offer.${offer}`) : undefined;
}

export class Standing implements View {
  #context: Context;
  #unsaved: StorageProblem | null = null;
  #shown: string | undefined;
  /** The one whose warning the player has closed. */
  #closed: StorageProblem | null = null;
  #closeWarning: Action = { page: { kind: 'stand', message: undefined } };

  constructor(context: Context) {
    this.#context = context;
  }

  overhear(action: Action): void {
    if (action !== this.#closeWarning) return;
    this.#closed = this.#unsaved;
    this.#shown = undefined;
  }

  draw(frame: Frame): void {
    this.#unsaved = frame.unsaved;
    if (frame.unsaved !== this.#closed) this.#closed = null;
    const message = this.#offer(frame) ?? this.#warning(frame);
    if (message?.text === this.#shown) return;
    this.#shown = message?.text;
    this.#context.dispatch({ page: { kind: 'stand', message } });
  }

  #offer(frame: Frame): Message | undefined {
    const { words } = this.#context;
    const text = offerInWords(words, frame);
    const label = words.say(frame.offer === 'rescued' ? 'offer.return' : 'takeBack');
    return text ? { text, buttons: [{ label, action: 'take-back' }], closing: 'decline-offer' } : undefined;
  }

  #warning({ unsaved }: Frame): Message | undefined {
    const { say } = this.#context.words;
    if (!unsaved || unsaved === this.#closed) return undefined;
    const buttons = [{ label: say('export.short'), action: { page: { kind: 'export' } } } as const];
    return { text: say(`storage.${unsaved}`), buttons, closing: this.#closeWarning };
  }
}
