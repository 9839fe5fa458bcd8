/** The player's settings. Each takes effect at once. */

import art from '#art';
import { SETTINGS, type SettingName } from '#catalogue';
import { type Child, h, icon, setChildren } from '../dom.ts';
import { LANGUAGE_NAMES } from '../language/names.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { ownersColours } from '../shell/palette.ts';
import { LARGE_CARD } from '../table/faces.ts';
import type { Panel, PanelContext } from './panel.ts';
import { type Choice, folded, radios, toggle } from './widgets.ts';

const SECTIONS = ['cards', 'play', 'feel'] as const;
const STYLES: Partial<Record<SettingName, string>> = { look: 'looks', theme: 'swatches', back: 'swatches' };

function languagePicker({ words, preferences, dispatch }: PanelContext): HTMLElement {
  const option = ([value, name]: [string, string]): HTMLElement =>
    h('option', { value, lang: value !== 'auto' && value, selected: value === preferences.settings.language }, name);
  const choices = Object.entries({ auto: words.say('language.auto'), ...LANGUAGE_NAMES });
  const picker = h('select', { 'data-do': 'language' }, ...choices.map(option));
  picker.addEventListener('change', () => dispatch({ kind: 'set', setting: 'language', value: picker.value }));
  // The globe is for someone who cannot read the label.
  return h('label', 'field beside', icon(MORE_ICONS.globe), h('span', '', words.say('setting.language')), picker);
}

export function settingsPanel(context: PanelContext): Panel {
  const { words, preferences, dispatch, stage, frame } = context;
  const { say } = words;
  let { settings } = preferences;
  const owners = ownersColours(stage);

  const isDead: Partial<Record<SettingName, boolean>> = {
    // A table that the owner has chosen is part of their page.
    theme: preferences.theme !== undefined || owners.hasTable || owners.isLight === true,
    back: owners.hasBack,
    letters: ['J', 'Q', 'K', 'A'].every((rank) => (words.translation?.find(`index.${rank}`, 0) ?? rank) === rank),
    sound: preferences.isMuted,
    meter: !preferences.controls.includes('hint'),
    // Desktop browsers have the method, and no motor.
    vibration: !navigator.vibrate || navigator.maxTouchPoints === 0,
  };

  const isDeadChoice = (name: SettingName, value: string): boolean =>
    // The owner's pale text could not be read on a light table. Small cards have one big suit anyway.
    (name === 'theme' && value === 'light' && owners.isLight !== undefined) ||
    (name === 'face' && value === 'simple' && frame.table.cardWidth < LARGE_CARD);

  const choiceOf = (name: SettingName, value: string, label: string): Choice => {
    const sample =
      name === 'look'
        ? h('img', { src: art[`look-${value}`], alt: '', width: 360, height: 240 })
        : (name === 'theme' || name === 'back') && h('span', { class: `swatch ${name}`, [`data-${name}`]: value });
    return { value, label: [sample, label] };
  };

  const control = (setting: (typeof SETTINGS)[number]): Child => {
    if (setting.section === 'unlisted' || setting.section === 'language' || isDead[setting.name]) return undefined;
    const { name, choices, labels } = setting;
    const [label, noteKey] = [say(`setting.${name}`), `setting.${name}.note`];
    const note = words.has(noteKey) ? say(noteKey) : undefined;
    const set = (value: string): void => {
      settings = dispatch({ kind: 'set', setting: name, value })?.settings ?? settings;
      if (name === 'look') setChildren(parts, ...controls('parts'));
    };
    if (labels.length === 0) return toggle(label, settings[name] === 'on', (isOn) => set(isOn ? 'on' : 'off'), note);
    const options = labels.map((key, place) => choiceOf(name, choices[place] ?? '', say(key)));
    const live = options.filter(({ value }) => !isDeadChoice(name, value));
    const chosen = name === 'face' && isDeadChoice(name, settings.face) ? 'auto' : settings[name];
    const group = radios(label, STYLES[name] ?? 'segments', live, chosen, set);
    if (note) group.firstChild?.appendChild(h('small', 'quiet', note));
    return group;
  };

  const controls = (section: string): Child[] => SETTINGS.filter((setting) => setting.section === section).map(control);
  const parts = h('div', '', ...controls('parts'));
  const sections = SECTIONS.map((name) =>
    h('div', 'settings', h('h3', '', say(`settings.${name}`)), ...controls(name)),
  );
  const looks = h('div', 'settings', ...controls('look'), folded(say('settings.look'), parts));
  return { title: say('settings'), content: [!preferences.lang && languagePicker(context), looks, ...sections] };
}
