/** Every panel. A new one needs its file, its name in `PanelName`, a line here and its words. */

import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Frame, PanelName } from '../view.ts';
import { dailyPanel } from './daily.ts';
import { dataPanel } from './data.ts';
import { gamesPanel } from './games.ts';
import { helpPanel, keysPanel } from './help.ts';
import { type MenuItem, menuPanel } from './menu.ts';
import type { BuildPanel, BuildRecordsPanel } from './panel.ts';
import { peekPanel, showPanel } from './peeks.ts';
import { seedPanel } from './seed.ts';
import { settingsPanel } from './settings.ts';
import { statsPanel } from './stats.ts';
import { unseenPanel } from './unseen.ts';

function opens(name: MenuItem['name'] & PanelName & keyof typeof MORE_ICONS): MenuItem {
  return { name, icon: MORE_ICONS[name], panel: name };
}

function isOutsideExercise({ mode }: Frame): boolean {
  return mode.kind !== 'exercising';
}

const MENU: MenuItem[] = [
  opens('games'),
  opens('daily'),
  { name: 'check', icon: MORE_ICONS.check, action: 'check', when: ({ progress }) => progress.canCheck },
  opens('unseen'),
  { name: 'pause', icon: MORE_ICONS.pause, action: { page: { kind: 'cover', by: 'player', isOn: true } } },
  { ...opens('seed'), when: isOutsideExercise },
  { ...opens('show'), when: isOutsideExercise },
  {
    name: 'review',
    icon: MORE_ICONS.review,
    action: 'review',
    when: (frame) => frame.progress.length > 0 && isOutsideExercise(frame),
  },
  opens('stats'),
  opens('settings'),
  opens('data'),
  opens('help'),
  {
    name: 'fullscreen',
    icon: MORE_ICONS.fullscreen,
    action: { page: { kind: 'fullscreen' } },
    when: () => document.fullscreenEnabled,
  },
];

/** These wait for the records module. */
export const RECORDS_PANELS = {
  games: gamesPanel,
  daily: dailyPanel,
  stats: statsPanel,
  data: dataPanel,
} satisfies Partial<Record<PanelName, BuildRecordsPanel>>;

export function needsRecords(name: PanelName): name is keyof typeof RECORDS_PANELS {
  return name in RECORDS_PANELS;
}

export const PANELS: Record<Exclude<PanelName, keyof typeof RECORDS_PANELS>, BuildPanel> = {
  menu: (context) => menuPanel(context, MENU),
  settings: settingsPanel,
  help: helpPanel,
  seed: seedPanel,
  show: showPanel,
  keys: keysPanel,
  peek: peekPanel,
  unseen: unseenPanel,
};
