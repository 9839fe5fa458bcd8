/** The player's settings. Each takes effect at once. */

import { SETTINGS, type SettingName } from '#catalogue';
import { type Child, h, icon } from '../dom.ts';
import { LANGUAGE_NAMES } from '../language/names.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { ownersColours } from '../shell/palette.ts';
import type { Panel, PanelContext } from './panel.ts';
import { radios, toggle } from './widgets.ts';

const SECTIONS = ['play', 'look', 'feel'] as const;

function languagePicker({ words, look, dispatch }: PanelContext): HTMLElement {
  const option = ([value, name]: [string, string]): HTMLElement =>
    h('option', { value, lang: value !== 'auto' && value, selected: value === look.settings.language }, name);
  const choices = Object.entries({ auto: words.say('language.auto'), ...LANGUAGE_NAMES });
  const picker = h('select', { 'data-do': 'language' }, ...choices.map(option));
  picker.addEventListener('change', () => dispatch({ kind: 'set', setting: 'language', value: picker.value }));
  // The globe is for someone who cannot read the label.
  return h('label', 'field beside', icon(MORE_ICONS.globe), h('span', '', words.say('setting.language')), picker);
}

export function settingsPanel(context: PanelContext): Panel {
  const { words, look, dispatch, stage } = context;
  const { say } = words;
  const owners = ownersColours(stage);

  const isDead: Partial<Record<SettingName, boolean>> = {
    // A table that the owner has chosen is part of their page.
    theme: look.theme !== undefined || owners.hasTable || owners.isLight === true,
    back: owners.hasBack,
    letters: ['J', 'Q', 'K', 'A'].every((rank) => (words.translation?.find(`index.${rank}`, 0) ?? rank) === rank),
    sound: look.isMuted,
    meter: !look.controls.includes('hint'),
    // Desktop browsers have the method, and no motor.
    vibration: !navigator.vibrate || navigator.maxTouchPoints === 0,
  };

  const control = (setting: (typeof SETTINGS)[number]): Child => {
    if (setting.section === 'unlisted' || setting.section === 'language' || isDead[setting.name]) return undefined;
    const { name, choices, labels } = setting;
    const [label, note] = [say(`setting.${name}`), `setting.${name}.note`];
    const set = (value: string): unknown => dispatch({ kind: 'set', setting: name, value });
    if (labels.length === 0) {
      return toggle(
        label,
        look.settings[name] === 'on',
        (isOn) => set(isOn ? 'on' : 'off'),
        words.has(note) ? say(note) : undefined,
      );
    }
    const hasSwatch = name === 'theme' || name === 'back';
    const options = labels.map((key, place) => {
      const value = choices[place] ?? '';
      return { value, label: [hasSwatch && h('span', { class: `swatch ${name}`, [`data-${name}`]: value }), say(key)] };
    });
    // The owner's pale text could not be read on it.
    const live = options.filter(({ value }) => name !== 'theme' || value !== 'light' || owners.isLight === undefined);
    return radios(label, hasSwatch ? 'swatches' : 'segments', live, look.settings[name], set);
  };

  const section = (name: (typeof SECTIONS)[number]): HTMLElement =>
    h(
      'div',
      'settings',
      h('h3', '', say(`settings.${name}`)),
      ...SETTINGS.filter((setting) => setting.section === name).map(control),
    );
  return { title: say('settings'), content: [!look.lang && languagePicker(context), ...SECTIONS.map(section)] };
}
