/** Opens the panel that is asked for, and does what a panel offers when that is asked for by itself. */

import type { Records } from '#records';
import type { Translation } from '../language/catalogue.ts';
import type { Lazy } from '../lazy.ts';
import type { Context, Frame, PageIntent, PanelName, Preferences, View } from '../view.ts';
import { computerPanel, menuPanel } from './menu.ts';
import type { BuildPanel, BuildRecordsPanel, PanelContext } from './panel.ts';
import { Sheet } from './sheet.ts';

/** What the last script brings. */
interface Offers {
  PANELS: Partial<Record<PanelName, BuildPanel>>;
  RECORDS_PANELS: Partial<Record<PanelName, BuildRecordsPanel>>;
  share(context: PanelContext, records: Records, what: (PageIntent & { kind: 'share' })['what']): unknown;
  exportAtOnce(context: PanelContext, records: Records): unknown;
}

const MENUS: Partial<Record<PanelName, BuildPanel>> = { menu: menuPanel, computer: computerPanel };

export class Panels implements View {
  #context: Context;
  #offers: Lazy<Offers>;
  #sheet: Sheet;
  #translation: Translation | undefined;
  /** A panel that is still waiting for a download gives way to whatever is asked for next. */
  #latestRequest: PageIntent | undefined;
  #latest: { frame: Frame; preferences: Preferences } | undefined;

  constructor(context: Context, offers: Lazy<Offers>) {
    [this.#context, this.#offers] = [context, offers];
    this.#sheet = new Sheet(context);
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { words, stage } = this.#context;
    const isTranslated = words.translation !== this.#translation;
    [this.#latest, this.#translation] = [{ frame, preferences }, words.translation];
    // The picker is in Settings, which must change language under it.
    const picker = (): HTMLElement | null => stage.root.querySelector('[data-do=language]');
    const settings = this.#offers.value?.PANELS.settings;
    if (!isTranslated || !settings || !picker()) return;
    this.#panelContext()?.open(settings);
    picker()?.focus({ preventScroll: true });
  }

  hear(intent: PageIntent): void {
    if (['panel', 'share', 'export', 'practice', 'lesson', 'puzzles', 'closePanel'].includes(intent.kind))
      this.#latestRequest = intent;
    if (intent.kind === 'closePanel') this.#sheet.close();
    if (intent.kind === 'share')
      this.#withRecords(intent, (context, records) => this.#offers.value?.share(context, records, intent.what));
    if (intent.kind === 'export') this.#withRecords(intent, (...both) => this.#offers.value?.exportAtOnce(...both));
    if (intent.kind === 'tell' && intent.message && !intent.message.isAside) this.#sheet.note(intent.message.text);
    if (intent.kind === 'lesson')
      this.#withRecords(intent, ({ dispatch }, records) => dispatch({ kind: 'exercise', tasks: records.lesson() }));
    if (intent.kind === 'practice')
      this.#withRecords(intent, ({ dispatch, frame }, records) => {
        const { game, suits } = intent.of ?? frame.progress;
        dispatch({ kind: 'exercise', tasks: records.mistakes(game, suits) });
      });
    if (intent.kind === 'panel') this.#open(intent);
  }

  #open(intent: PageIntent & { kind: 'panel' }): void {
    const menu = MENUS[intent.name];
    if (menu) this.#panelContext()?.open(menu);
    else
      this.#with(this.#offers, intent, ({ open }, { PANELS, RECORDS_PANELS }) => {
        const [plain, withRecords] = [PANELS[intent.name], RECORDS_PANELS[intent.name]];
        if (plain) open(plain);
        if (withRecords) this.#withRecords(intent, (_, records) => open((context) => withRecords(context, records)));
      });
  }

  #withRecords(intent: PageIntent, work: (context: PanelContext, records: Records) => void): void {
    this.#with(this.#context.records, intent, work);
  }

  /** At once if it has loaded, since the clipboard is open only during a press. */
  #with<T>(lazy: Lazy<T>, intent: PageIntent, work: (context: PanelContext, loaded: T) => void): void {
    const run = (loaded: T): void => {
      const context = this.#panelContext();
      if (context && this.#latestRequest === intent) work(context, loaded);
    };
    if (lazy.value) run(lazy.value);
    else
      lazy.get().then(run, (cause) => {
        if (this.#latestRequest === intent) this.#sheet.close();
        this.#context.dispatch({ page: { kind: 'failed', cause, retry: { page: intent } } });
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
