/** What a button says while the pointer rests on it. */
import type { Words } from '../language/words.ts';
import type { Context, View } from '../view.ts';

/** Gives each tool and each count of suits inside `parent` its tooltip. */
export function withTooltips(words: Words, parent: HTMLElement): HTMLElement {
  for (const tool of parent.querySelectorAll<HTMLElement>('.tool[data-action], .speaker, [data-suits]')) {
    const key = `${tool.dataset.action ?? 'suits'}.tip`;
    if (words.has(key)) tool.title = words.say(key, { count: Number(tool.dataset.suits) });
  }
  return parent;
}

export class Tooltips implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  applyPreferences(): void {
    const { words, stage } = this.#context;
    withTooltips(words, stage.board);
  }
}
