/** Every panel. A new one needs its file, its name in `PanelName`, a line here and its words. */

import { MORE_ICONS } from '../shell/more-icons.ts';
import type { PanelName } from '../view.ts';
import { dailyPanel } from './daily.ts';
import { dataPanel } from './data.ts';
import { gamesPanel } from './games.ts';
import { helpPanel, keysPanel } from './help.ts';
import { type MenuItem, menuPanel } from './menu.ts';
import type { BuildPanel } from './panel.ts';
import { peekPanel, showPanel } from './peeks.ts';
import { seedPanel } from './seed.ts';
import { settingsPanel } from './settings.ts';
import { statsPanel } from './stats.ts';
import { unseenPanel } from './unseen.ts';

function opens(name: MenuItem['name'] & PanelName & keyof typeof MORE_ICONS): MenuItem {
  return { name, icon: MORE_ICONS[name], panel: name };
}

const MENU: MenuItem[] = [
  opens('games'),
  opens('daily'),
  { name: 'check', icon: MORE_ICONS.check, action: 'check', when: ({ progress }) => progress.canCheck },
  opens('unseen'),
  { name: 'pause', icon: MORE_ICONS.pause, action: { page: { kind: 'cover', by: 'player', isOn: true } } },
  opens('seed'),
  opens('show'),
  { name: 'review', icon: MORE_ICONS.review, action: 'review', when: ({ progress }) => progress.length > 0 },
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

export const PANELS: Record<PanelName, BuildPanel> = {
  menu: (context) => menuPanel(context, MENU),
  games: gamesPanel,
  daily: dailyPanel,
  stats: statsPanel,
  settings: settingsPanel,
  help: helpPanel,
  data: dataPanel,
  seed: seedPanel,
  show: showPanel,
  keys: keysPanel,
  peek: peekPanel,
  unseen: unseenPanel,
};
