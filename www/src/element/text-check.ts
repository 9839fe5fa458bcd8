/** Tells an owner of a replacement that replaces nothing. */

import type { Context, View } from '../view.ts';

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

export class TextCheck implements View {
  #context: Context;
  #checked: object | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  applyPreferences(): void {
    const { words, dispatch } = this.#context;
    if (words.custom === this.#checked) return;
    this.#checked = words.custom;
    const unknown = Object.keys(words.custom).filter(
      (key) => !words.has(key) && !words.has(key.replace(PLURAL_FORM, '')),
    );
    const message = `text: no message has the key ${unknown.map((key) => `"${key.slice(0, 60)}"`).join(', ')}`;
    // Not while the views are taking new preferences, since a listener may set the text again.
    if (unknown.length > 0)
      queueMicrotask(() => dispatch({ page: { kind: 'error', detail: { kind: 'attribute', message } } }));
  }
}
