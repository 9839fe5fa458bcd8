import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';
import { dailyPanel } from './daily.ts';
import { dataPanel } from './data.ts';
import { gamesPanel } from './games.ts';
import { helpPanel, keysPanel } from './help.ts';
import { menuPanel, showPanel } from './menu.ts';
import { seedPanel } from './seed.ts';
import { settingsPanel } from './settings.ts';
import { statsPanel } from './stats.ts';

/** By the command that opens them. */
export const PANELS: Record<string, (extras: Extras) => Panel> = {
  menu: menuPanel,
  games: gamesPanel,
  daily: dailyPanel,
  seed: seedPanel,
  show: showPanel,
  stats: statsPanel,
  settings: settingsPanel,
  data: dataPanel,
  help: helpPanel,
  keys: keysPanel,
};
