/** Tells the page what happened. */

import type { Frame, Table } from '#game';
import type { Game } from './game.ts';

export function emitEvents(game: Game, { state, progress, notices }: Frame): void {
  const { moves, score } = state;
  const deal = { game: state.game, suits: state.suits, seed: state.seed, relaxed: state.relaxed };
  // Read now: a listener may start another game before the win is told.
  const line = state.status === 'won' ? game.ask((table: Table): string[] => table.line().match(/\S+/g) ?? []) : [];
  for (const notice of notices) {
    switch (notice.kind) {
      case 'started':
        if (!progress.reviewing) game.emit('spider-start', { ...deal, resumed: !notice.fresh });
        break;
      case 'played':
        game.emit('spider-move', { move: notice.text, moves, score });
        break;
      case 'undone':
        game.emit('spider-undo', { count: notice.count, moves, score });
        break;
      case 'finished':
        game.emit('spider-run', { suit: notice.suit });
        break;
      case 'won': {
        const { undos, hints, assisted, restarted, millis } = progress;
        const time = Math.floor(millis / 1000);
        game.emit('spider-win', { ...deal, moves, score, time, undos, hints, assisted, restarted, line: line ?? [] });
        break;
      }
      case 'stuck':
        game.emit('spider-stuck', { reason: progress.tooFewCards ? 'too-few-cards' : 'no-moves' });
        break;
      case 'storage':
        game.fail('storage', game.words.say(`storage.${notice.problem}`));
        break;
      case 'badOption':
        game.fail('attribute', `${notice.name}: ${notice.message}`);
        break;
    }
  }
}
