/** Tells an owner of a replacement that replaces nothing. */

import { RELEASED_PARTS } from '../language/released-later.ts';
import type { Context, View } from '../view.ts';

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

export class TextCheck implements View {
  #context: Context;
  #checked: object | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  dress(): void {
    const { words, dispatch } = this.#context;
    if (words.custom === this.#checked) return;
    this.#checked = words.custom;
    const isKnown = (key: string): boolean =>
      words.has(key) || RELEASED_PARTS.includes(key) || words.has((key as string).replace(/^goal\./, 'step.'));
    const unknown = Object.keys(words.custom).filter((key) => !isKnown(key) && !isKnown(key.replace(PLURAL_FORM, '')));
    const message = `text: no message has the key ${unknown.map((key) => `"${key.slice(0, 60)}"`).join(', ')}`;
    // Not while the views are being dressed, since a listener may set the text again.
    if (unknown.length > 0)
      queueMicrotask(() => dispatch({ page: { kind: 'error', detail: { kind: 'attribute', message } } }));
  }
}
