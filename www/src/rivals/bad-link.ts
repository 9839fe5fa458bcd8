/** Tells the player and the owner why a link cannot be followed. */

import { type Context, tell } from '../view.ts';

export function refuseLink({ dispatch }: Context, message: string): void {
  dispatch(tell(message, { isLasting: true }));
  dispatch({ page: { kind: 'error', detail: { kind: 'link', message } } });
}
