import { localDay } from '../language/dates.ts';
import type { Action } from '../view.ts';

export function dealOf(day: number): Action {
  return { kind: 'newGame', deal: { daily: String(day) } };
}

export function todaysDeal(): Action {
  return dealOf(localDay());
}
