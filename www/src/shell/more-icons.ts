import { ICONS } from './icons.ts';

const EYE = 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z';

/** Outlines on a 24-unit grid, for what loads late. */
export const MORE_ICONS = {
  ...ICONS,
  back: 'M17 6v12l-8-6zM6 6v12',
  step: 'M7 6v12l8-6zM18 6v12',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  speed: 'M4.5 18a9 9 0 1 1 15 0M12 14l4-5',
  takeOver: 'M9 13V5a1.5 1.5 0 0 1 3 0v6l5 1a2 2 0 0 1 1.6 2.3L17.5 21H10l-5-6 1.5-1.5L9 15',
  turningPoint: 'M6 21V4h12l-3 4 3 4H6',
  playOn: 'M4 12h15M13 6l6 6-6 6',
  watch: 'M8 5v14l11-7z',
  allCards: EYE,
  coach: 'M4 19V5M4 19h16M7 9l4 4 3-3 5 6',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  medal: 'M12 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM8.5 13 7 21l5-2.5 5 2.5-1.5-8',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  games: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  daily: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  seed: 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15',
  show: EYE,
  review: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21',
  stats: 'M5 20v-8M12 20V4M19 20V9',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  data: 'M12 3v12M8 11l4 4 4-4M4 17v4h16v-4',
  help: 'M12 6c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  unseen: 'M4 5h16v14H4zM4 10h16M4 14.5h16M9.3 5v14M14.7 5v14',
  turn: 'M8 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM12 8.5 14.5 12 12 15.5 9.5 12z',
  deal: 'M3 7h5v10H3zM9.5 7h5v10h-5zM16 7h5v10h-5z',
  gap: 'M6 7V4h3M15 4h3v3M18 17v3h-3M9 20H6v-3M6 10.5v3M18 10.5v3',
  bookmark: 'M7 3h10v18l-5-4-5 4z',
  done: 'm5 12.5 4.5 4.5L19 7.5',
  keys: 'M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h2M8 14h8',
};
