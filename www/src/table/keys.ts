/** Forwards keys, only while the game has the focus. */

import type { Key, Table } from '#game';
import type { Game } from '../game.ts';
import { spotOf } from './pointer.ts';

const CURSOR_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Escape'];
const SHORTCUTS: Record<string, string> = {
  d: 'deal',
  h: 'hint',
  u: 'undo',
  z: 'undo',
  r: 'redo',
  y: 'redo',
  f: 'finish',
  w: 'check',
  n: 'new',
  m: 'menu',
  '?': 'keys',
};

function commandFor(event: KeyboardEvent): string | undefined {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return SHORTCUTS[key];
  if (key === 'y' || (key === 'z' && event.shiftKey)) return 'redo';
  return key === 'z' ? 'undo' : undefined;
}

/** Gives whether the key was the game's. */
function handle(game: Game, event: KeyboardEvent): boolean {
  const command = commandFor(event);
  if (command) {
    if (command !== 'deal' && command !== 'keys' && !game.has(command)) return false;
    if (!event.repeat || command === 'undo' || command === 'redo') game.run(command);
    return true;
  }
  if (event.ctrlKey || event.metaKey) return false;

  const target = event.target as Element;
  let intent: (table: Table) => void;
  if (/^\d$/.test(event.key)) {
    intent = (table: Table): void => table.activate(Number(event.key) || 10);
  } else if (CURSOR_KEYS.includes(event.key)) {
    intent = (table: Table): void => table.key(event.key as Key);
  } else if ((event.key === 'Enter' || event.key === ' ') && !target.closest('button')) {
    const spot = spotOf(target) ?? [game.frame.scene.focusColumn, game.frame.scene.focusIndex];
    intent = (table: Table): void => table.activate(...spot);
  } else {
    return false;
  }
  game.stopPlayback();
  game.act(intent);
  game.cards.takeFocus();
  return true;
}

export function listenToKeys(game: Game): void {
  const onKey = (event: KeyboardEvent): void => {
    const isElsewhere = game.isCovered || game.isPaused || event.altKey || event.target instanceof HTMLInputElement;
    if (isElsewhere || event.defaultPrevented || !handle(game, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  game.shell.root.addEventListener('keydown', onKey, { signal: game.signal });
}
