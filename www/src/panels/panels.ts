/** Opens the panel that is asked for. */

import type { Translation } from '../language/catalogue.ts';
import type { Frame, LaterContext, Look, PageIntent, View } from '../view.ts';
import type { PanelContext } from './panel.ts';
import { PANELS } from './registry.ts';
import { share } from './share.ts';
import { Sheet } from './sheet.ts';

export class Panels implements View {
  #context: LaterContext;
  #sheet: Sheet;
  #translation: Translation | undefined;
  #latest: { frame: Frame; look: Look } | undefined;

  constructor(context: LaterContext) {
    this.#context = context;
    this.#sheet = new Sheet(context);
  }

  draw(frame: Frame, look: Look): void {
    const { words, stage } = this.#context;
    const isTranslated = words.translation !== this.#translation;
    [this.#latest, this.#translation] = [{ frame, look }, words.translation];
    // The picker is in Settings, which must change language under it.
    const picker = (): HTMLElement | null => stage.root.querySelector('[data-do=language]');
    if (!isTranslated || !picker()) return;
    this.#panelContext()?.open(PANELS.settings);
    picker()?.focus({ preventScroll: true });
  }

  hear(intent: PageIntent): void {
    if (intent.kind === 'closePanel') this.#sheet.close();
    if (intent.kind === 'panel') this.#panelContext()?.open(PANELS[intent.name]);
    const context = intent.kind === 'share' && this.#panelContext();
    if (context) void share(context, intent.what);
  }

  #panelContext(): PanelContext | undefined {
    const open: PanelContext['open'] = (build) => {
      // Panels read what is stored, so the clock is saved first.
      this.#context.dispatch('sync');
      const context = this.#panelContext();
      if (context) this.#sheet.open(build(context));
    };
    return this.#latest && { ...this.#context, ...this.#latest, open, close: () => this.#sheet.close() };
  }
}
