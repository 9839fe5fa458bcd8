/** Opens the panel that is asked for, and does what a panel offers when that is asked for by itself. */

import type { Records } from '#records';
import type { Translation } from '../language/catalogue.ts';
import type { Context, Frame, PageIntent, Preferences, View } from '../view.ts';
import { exportAtOnce } from './data.ts';
import type { PanelContext } from './panel.ts';
import { needsRecords, PANELS, RECORDS_PANELS } from './registry.ts';
import { share } from './share.ts';
import { Sheet } from './sheet.ts';

export class Panels implements View {
  #context: Context;
  #sheet: Sheet;
  #translation: Translation | undefined;
  /** A panel that is still waiting for its records gives way to whatever is asked for next. */
  #latestRequest: PageIntent | undefined;
  #latest: { frame: Frame; preferences: Preferences } | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#sheet = new Sheet(context);
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { words, stage } = this.#context;
    const isTranslated = words.translation !== this.#translation;
    [this.#latest, this.#translation] = [{ frame, preferences }, words.translation];
    // The picker is in Settings, which must change language under it.
    const picker = (): HTMLElement | null => stage.root.querySelector('[data-do=language]');
    if (!isTranslated || !picker()) return;
    this.#panelContext()?.open(PANELS.settings);
    picker()?.focus({ preventScroll: true });
  }

  hear(intent: PageIntent): void {
    if (['panel', 'share', 'export', 'practice', 'lesson', 'puzzles', 'closePanel'].includes(intent.kind))
      this.#latestRequest = intent;
    if (intent.kind === 'closePanel') this.#sheet.close();
    if (intent.kind === 'share') this.#withRecords(intent, (context, records) => share(context, records, intent.what));
    if (intent.kind === 'export') this.#withRecords(intent, exportAtOnce);
    if (intent.kind === 'tell' && intent.message && !intent.message.isAside) this.#sheet.note(intent.message.text);
    if (intent.kind === 'lesson')
      this.#withRecords(intent, ({ dispatch }, records) => dispatch({ kind: 'exercise', tasks: records.lesson() }));
    if (intent.kind === 'practice')
      this.#withRecords(intent, ({ dispatch, frame }, records) => {
        const { game, suits } = intent.of ?? frame.progress;
        dispatch({ kind: 'exercise', tasks: records.mistakes(game, suits) });
      });
    if (intent.kind !== 'panel') return;
    const { name } = intent;
    if (needsRecords(name))
      this.#withRecords(intent, ({ open }, records) => open((context) => RECORDS_PANELS[name](context, records)));
    else this.#panelContext()?.open(PANELS[name]);
  }

  /** At once if the records module has loaded, since the clipboard is open only during a press. */
  #withRecords(intent: PageIntent, work: (context: PanelContext, records: Records) => void): void {
    const { records, dispatch } = this.#context;
    const run = (loaded: Records): void => {
      const context = this.#panelContext();
      if (context && this.#latestRequest === intent) work(context, loaded);
    };
    if (records.value) run(records.value);
    else
      records.get().then(run, (cause) => {
        if (this.#latestRequest === intent) this.#sheet.close();
        dispatch({ page: { kind: 'failed', cause, retry: { page: intent } } });
      });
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
