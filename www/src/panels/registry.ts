/** Every panel but the two menus. A new one needs its file, its name in `PanelName`, a line here and its words. */

import type { PanelName } from '../view.ts';
import { dailyPanel } from './daily.ts';
import { dataPanel, expiryPanel } from './data.ts';
import { gamesPanel } from './games.ts';
import { helpPanel, keysPanel } from './help.ts';
import { ladderPanel } from './ladder.ts';
import { movesPanel } from './moves.ts';
import type { BuildPanel, BuildRecordsPanel } from './panel.ts';
import { peekPanel, showPanel } from './peeks.ts';
import { positionPanel } from './position.ts';
import { ratingPanel } from './rating.ts';
import { seedPanel } from './seed.ts';
import { settingsPanel } from './settings.ts';
import { statsPanel } from './stats.ts';
import { unseenPanel } from './unseen.ts';

/** These wait for the records module. */
export const RECORDS_PANELS = {
  games: gamesPanel,
  ladder: ladderPanel,
  position: positionPanel,
  daily: dailyPanel,
  stats: statsPanel,
  rating: ratingPanel,
  data: dataPanel,
  expiry: expiryPanel,
} satisfies Partial<Record<PanelName, BuildRecordsPanel>>;

export const PANELS: Record<Exclude<PanelName, 'menu' | 'computer' | keyof typeof RECORDS_PANELS>, BuildPanel> = {
  settings: settingsPanel,
  help: helpPanel,
  seed: seedPanel,
  show: showPanel,
  keys: keysPanel,
  peek: peekPanel,
  unseen: unseenPanel,
  moves: movesPanel,
};
