/** Every panel. A new one needs its file, a line here and its words. */

import { MORE_ICONS } from '../shell/more-icons.ts';
import { dailyPanel } from './daily.ts';
import { dataPanel } from './data.ts';
import { gamesPanel } from './games.ts';
import { helpPanel, keysPanel } from './help.ts';
import { type MenuItem, menuPanel } from './menu.ts';
import type { PanelContext } from './panel.ts';
import { peekPanel, showPanel } from './peeks.ts';
import { seedPanel } from './seed.ts';
import { settingsPanel } from './settings.ts';
import { statsPanel } from './stats.ts';
import { unseenPanel } from './unseen.ts';

const MENU: MenuItem[] = [
  { name: 'games', icon: MORE_ICONS.games, panel: gamesPanel },
  { name: 'daily', icon: MORE_ICONS.daily, panel: dailyPanel },
  { name: 'check', icon: MORE_ICONS.check, action: 'check', when: ({ progress }) => progress.canCheck },
  { name: 'unseen', icon: MORE_ICONS.unseen, panel: unseenPanel },
  { name: 'pause', icon: MORE_ICONS.pause, action: { page: { kind: 'cover', by: 'player', isOn: true } } },
  { name: 'seed', icon: MORE_ICONS.seed, panel: seedPanel },
  { name: 'show', icon: MORE_ICONS.show, panel: showPanel },
  { name: 'review', icon: MORE_ICONS.review, action: 'review', when: ({ progress }) => progress.length > 0 },
  { name: 'stats', icon: MORE_ICONS.stats, panel: statsPanel },
  { name: 'settings', icon: MORE_ICONS.settings, panel: settingsPanel },
  { name: 'data', icon: MORE_ICONS.data, panel: dataPanel },
  { name: 'help', icon: MORE_ICONS.help, panel: helpPanel },
  {
    name: 'fullscreen',
    icon: MORE_ICONS.fullscreen,
    action: { page: { kind: 'fullscreen' } },
    when: () => document.fullscreenEnabled,
  },
];

/** Those that are opened from outside the menu. */
export const PANELS = {
  menu: (context: PanelContext) => menuPanel(context, MENU),
  seed: seedPanel,
  keys: keysPanel,
  peek: peekPanel,
  unseen: unseenPanel,
};
