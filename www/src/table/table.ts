/** The table as one view: its cards, and the pointer and keys that move them. */

import type { FirstContext, PageIntent, Preferences, View } from '../view.ts';
import { Cards } from './cards.ts';
import { listenToKeys } from './keys.ts';
import { listenToPointer } from './pointer.ts';

export function tableView(context: FirstContext): View {
  const cards = new Cards(context);
  let controls: Preferences['controls'] = [];
  listenToPointer(context, cards.layer, (x, y) => cards.dragBy(x, y));
  listenToKeys(context, (control) => controls.includes(control));
  return {
    applyPreferences(preferences: Preferences): void {
      controls = preferences.controls;
      cards.applyPreferences(preferences.cards);
    },

    draw: (frame) => cards.draw(frame),
    hear(intent: PageIntent): void {
      if (intent.kind === 'focusTable') cards.takeFocus();
      if (intent.kind === 'courts') cards.showCourts(intent.addresses);
    },
  };
}
