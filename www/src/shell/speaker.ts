/** The button that turns sound on and off. */

import { button, icon, setAttribute, setChildren } from '../dom.ts';
import type { FirstContext, Preferences, View } from '../view.ts';
import { ICONS } from './icons.ts';

export function speaker({ stage, words, dispatch }: FirstContext): View {
  let isOn = false;
  const toggle = button({ class: 'speaker', part: 'button', 'data-action': 'sound' }, () =>
    dispatch({ kind: 'set', setting: 'sound', value: isOn ? 'off' : 'on' }),
  );
  stage.tableau.before(toggle);
  return {
    applyPreferences({ settings, controls, isMuted }: Preferences): void {
      isOn = settings.sound === 'on';
      toggle.hidden = isMuted || !controls.includes('sound');
      setAttribute(toggle, 'aria-label', words.say('sound'));
      setAttribute(toggle, 'aria-pressed', String(isOn));
      setChildren(toggle, icon(isOn ? ICONS.sound : ICONS.silence));
    },
  };
}
