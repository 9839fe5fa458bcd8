/** Keeps the game and the page's address in step, for an element with `read-url`. */

import type { DealText, Progress } from '#game';
import { type FirstContext, type Frame, happened, showsOwnGame, tell, type View } from '../view.ts';
import { clashInAddress, clearAddress, reviewInAddress } from './address.ts';

function dealName({ game, suits, seed, relaxed }: Progress): string {
  return [game, suits, seed, relaxed].join();
}

export function followLinks({ dispatch, signal, words }: FirstContext, ownDeal: () => DealText): View {
  let linkedDeal: string | undefined;
  const review = (): void => {
    const code = reviewInAddress();
    if (code !== undefined) dispatch({ kind: 'reviewLink', code });
  };
  addEventListener('hashchange', review, { signal });

  return {
    draw(frame: Frame): void {
      if (linkedDeal === undefined) {
        linkedDeal = dealName(frame.progress);
        const name = clashInAddress();
        if (name) dispatch(tell(words.say('link.twice', { name }), { isLasting: true }));
        review();
      } else if (showsOwnGame(frame) && happened(frame, 'started')) {
        clearAddress('review');
        if (dealName(frame.progress) === linkedDeal) return;
        clearAddress('deal');
        dispatch({ kind: 'asked', deal: ownDeal() });
      }
    },
  };
}
