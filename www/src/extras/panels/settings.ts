/** The player's settings. Each takes effect at once. */

import type { Setting, Table } from '#game';
import { type Child, h } from '../../dom.ts';
import type { TextKey } from '../../text.ts';
import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';
import { type Choice, radios, toggle } from './widgets.ts';

const SECTIONS: [TextKey, string[]][] = [
  ['settings.play', ['tap', 'winnable', 'askBeforeDeal', 'leftHanded']],
  ['settings.look', ['theme', 'back', 'face', 'fourColour', 'contrast', 'clock', 'score']],
  ['settings.feel', ['speed', 'sound', 'vibration']],
];
const WITH_NOTES = ['winnable', 'askBeforeDeal'];

export function settingsPanel({ game }: Extras): Panel {
  const { say } = game.words;
  const all = game.ask((table: Table): Setting[] => table.settings()) ?? [];

  const control = (wanted: string): Child => {
    const setting = all.find(({ name }: Setting): boolean => name === wanted);
    // A table that the owner has chosen is part of their page.
    if (!setting || (wanted === 'theme' && game.config.theme)) return undefined;
    const { name, value, choices } = setting;
    const label = say(`setting.${name}` as TextKey);
    if (choices.includes('on')) {
      const note = WITH_NOTES.includes(name) ? say(`setting.${name}.note` as TextKey) : undefined;
      return toggle(label, value === 'on', (isOn: boolean): void => game.set(name, isOn ? 'on' : 'off'), note);
    }
    const hasSwatch = name === 'theme' || name === 'back';
    const choice = (option: string): Choice => ({
      value: option,
      label: [
        hasSwatch && h('span', { class: `swatch ${name}`, [`data-${name}`]: option }),
        say(`${name}.${option}` as TextKey),
      ],
    });
    return radios(label, hasSwatch ? 'swatches' : 'segments', choices.map(choice), value, (option: string): void =>
      game.set(name, option),
    );
  };

  const section = ([heading, names]: [TextKey, string[]]): HTMLElement =>
    h('div', 'settings', h('h3', '', say(heading)), ...names.map(control));
  return { title: say('settings'), content: SECTIONS.map(section) };
}
