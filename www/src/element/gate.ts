/** Lets the host page hold back a game that the player asks for, as for an ad break. */

import type { StartReason } from '../api.d.ts';
import type { Action, FirstContext } from '../view.ts';
import type { Emit } from './events.ts';

function reasonOf(action: Action): StartReason | undefined {
  if (typeof action === 'string') return action === 'new' || action === 'restart' ? action : undefined;
  return 'kind' in action && (action.kind === 'newGame' || action.kind === 'resume') ? 'game' : undefined;
}

export function gated(dispatch: FirstContext['dispatch'], emit: Emit): FirstContext['dispatch'] {
  let isHeld = false;
  const hold = (isOn: boolean): void => {
    isHeld = isOn;
    dispatch({ page: { kind: 'cover', by: 'break', isOn } });
  };
  return (action) => {
    const reason = reasonOf(action);
    if (!reason) return dispatch(action);
    if (isHeld) return undefined;
    const waits: unknown[] = [];
    let isLate = false;
    const waitUntil = (promise: PromiseLike<unknown>): void => {
      if (isLate) throw new Error('waitUntil must be called in the listener, before any await');
      waits.push(promise);
    };
    emit('spider-before-start', { reason, waitUntil });
    isLate = true;
    if (waits.length === 0) return dispatch(action);
    hold(true);
    void Promise.allSettled(waits).then(() => {
      hold(false);
      dispatch(action);
    });
    return undefined;
  };
}
