/** What each button and shortcut does. */

import type { Table } from '#game';
import type { Extras } from '../extras/index.ts';
import type { Game } from '../game.ts';

const INTENTS: Record<string, (table: Table) => unknown> = {
  new: (table: Table): unknown => table.newGame({}),
  restart: (table: Table): void => table.restart(),
  undo: (table: Table): boolean => table.undo(),
  redo: (table: Table): boolean => table.redo(),
  deal: (table: Table): void => table.dealRow(),
  'tap-stock': (table: Table): void => table.tapStock(),
  'take-back': (table: Table): boolean => table.takeBack(),
};

export function runCommand(game: Game, command: string): void {
  const suits = /^suits-(\d)$/.exec(command)?.[1];
  const intent = suits ? (table: Table): unknown => table.newGame({ suits }) : INTENTS[command];
  game.stopPlayback();
  if (intent) game.act(intent);
  else if (command === 'fullscreen') toggleFullScreen(game);
  else void game.withExtras((extras: Extras): void | Promise<void> => extras.run(command));
}

function toggleFullScreen({ setup, shell, words }: Game): void {
  const change = setup.element.matches(':fullscreen') ? document.exitFullscreen() : setup.element.requestFullscreen();
  change.catch((): void => shell.toast.show(words.say('error.fullscreen')));
}
