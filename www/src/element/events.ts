/** What the host page is told: the element's `state` and its events. */

import type { GameState, SpiderEventDetails } from '../api.d.ts';
import { suitOf } from '../card.ts';
import type { Words } from '../language/words.ts';
import type { Frame } from '../view.ts';

export type Emit = <Name extends keyof SpiderEventDetails>(name: Name, detail: SpiderEventDetails[Name]) => void;

export function stateOf({ progress, slots, cards }: Frame): GameState {
  const { game, suits, seed, relaxed, stock, moves, score, status, cursor, length } = progress;
  const faces = (column: number): (string | null)[] =>
    cards
      .filter((card) => card.column === column && (column > 0 || card.index === 0))
      .sort((one, other) => (column ? one.index - other.index : one.z - other.z))
      .map((card) => card.face);
  const showing = (column: number): string[] => faces(column).filter((face) => face !== null);
  const columns = slots.map(({ column }) => ({ down: faces(column).lastIndexOf(null) + 1, up: showing(column) }));
  const completed = showing(0).map(suitOf);
  return {
    game,
    suits,
    seed,
    relaxed,
    columns,
    stock,
    completed,
    moves,
    score,
    status,
    canUndo: cursor > 0,
    canRedo: cursor < length,
  };
}

export function emitEvents({ progress, mode, ending, notices }: Frame, { say }: Words, emit: Emit): void {
  const { game, suits, seed, relaxed, moves, score, undos, hints, assisted, restarted } = progress;
  const deal = { game, suits, seed, relaxed };
  for (const notice of notices) {
    switch (notice.kind) {
      case 'started':
        if (mode.kind !== 'reviewing') emit('spider-start', { ...deal, resumed: !notice.fresh });
        break;
      case 'played':
        emit('spider-move', { move: notice.text, moves: notice.moves, score: notice.score });
        break;
      case 'undone':
        emit('spider-undo', { count: notice.count, moves, score });
        break;
      case 'finished':
        emit('spider-run', { suit: notice.suit });
        break;
      case 'won': {
        if (notice.line === null) break;
        const [time, line] = [Math.floor(progress.millis / 1000), notice.line.match(/\S+/g) ?? []];
        emit('spider-win', { ...deal, moves, score, time, undos, hints, assisted, restarted, line });
        break;
      }
      case 'lost':
        if (ending && ending !== 'won') emit('spider-stuck', { reason: ending });
        break;
      case 'storage':
        emit('spider-error', { kind: 'storage', message: say(`storage.${notice.problem}`) });
        break;
      case 'evicted':
        emit('spider-error', { kind: 'storage', message: say('storage.evicted', { count: notice.count }) });
        break;
      case 'badOption':
        emit('spider-error', { kind: 'attribute', message: `${notice.refusal.blame}: ${notice.refusal.message}` });
        break;
      case 'badLink':
        emit('spider-error', { kind: 'link', message: say(`link.${notice.problem}`) });
        break;
    }
  }
}
