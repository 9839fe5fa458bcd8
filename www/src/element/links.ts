/** Keeps the game and the page's address in step, for an element with `read-url`. */

import type { DealText, Progress } from '#game';
import { type FirstContext, type Frame, happened, showsOwnGame, type View } from '../view.ts';
import { clearAddress } from './address.ts';

function dealName({ game, suits, seed, relaxed }: Progress): string {
  return [game, suits, seed, relaxed].join();
}

export function followLinks({ dispatch }: FirstContext, ownDeal: () => DealText): View {
  let linkedDeal: string | undefined;
  return {
    draw(frame: Frame): void {
      if (linkedDeal === undefined) {
        linkedDeal = dealName(frame.progress);
      } else if (showsOwnGame(frame) && happened(frame, 'started')) {
        clearAddress('game');
        if (dealName(frame.progress) === linkedDeal) return;
        clearAddress('deal');
        dispatch({ kind: 'asked', deal: ownDeal() });
      }
    },
  };
}
