/** The game as the host page is told of it. */

import type { Mode, Progress } from '#game';
import type { Deal, GameState } from '../api.d.ts';
import { suitOf } from '../card.ts';
import { dateOf } from '../language/dates.ts';
import { type Context, type Frame, millisOf } from '../view.ts';

const ACTIVITIES: Partial<Record<Mode['kind'], GameState['activity']>> = {
  reviewing: 'review',
  showing: 'solution',
};

export function dealOf({ key, game, suits, seed, relaxed, daily, difficulty }: Progress): Deal {
  const date = daily === null ? null : dateOf(daily).toISOString().slice(0, 10);
  return { id: key, game, suits, seed, relaxed, daily: date, difficulty };
}

/** The seconds on the clock by now. */
export function timeOf(frame: Frame): number {
  return Math.floor(millisOf(frame) / 1000);
}

export function stateOf(frame: Frame, rivals: Context['rivals'] | undefined): GameState {
  const { progress, slots, cards } = frame;
  const { stock, moves, score, status, cursor, length, canFinish } = progress;
  const faces = (column: number): (string | null)[] =>
    cards
      .filter((card) => card.column === column && (column > 0 || card.index === 0))
      .sort((one, other) => (column ? one.index - other.index : one.z - other.z))
      .map((card) => card.face);
  const showing = (column: number): string[] => faces(column).filter((face) => face !== null);
  const columns = slots.map(({ column }) => ({ down: faces(column).lastIndexOf(null) + 1, up: showing(column) }));
  const completed = showing(0).map(suitOf);
  const [time, canUndo, canRedo] = [timeOf(frame), cursor > 0, cursor < length];
  const { mode } = frame;
  const activity = mode.kind === 'exercising' ? mode.exercise.kind : (ACTIVITIES[mode.kind] ?? 'game');
  return {
    ...dealOf(progress),
    activity,
    computer: null,
    challenge: null,
    ...rivals,
    columns,
    stock,
    completed,
    moves,
    score,
    time,
    status,
    canUndo,
    canRedo,
    canFinish,
  };
}
