/** Safari clears a site's data after seven days of use without a visit, unless it is installed. A player is told once. */

import type { Records } from '#records';
import { type Button, type Context, type Frame, happened, type Preferences, tell, type View } from '../view.ts';

/** Every browser on an iPhone is Safari inside. */
function isAtRisk(): boolean {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
  const isInstalled = 'standalone' in navigator && navigator.standalone === true;
  return isSafari && !isInstalled && !matchMedia('(display-mode: standalone)').matches;
}

export class Expiry implements View {
  #context: Context;
  #records: Records;
  #isFirstFrame = true;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  draw(frame: Frame, { controls }: Preferences): void {
    const { words, dispatch } = this.#context;
    // Not at a win, which it would spoil.
    const isDue = this.#isFirstFrame || happened(frame, 'started');
    this.#isFirstFrame = false;
    if (!isDue || frame.settings.expiryTold === 'on' || !frame.isSaved || !controls.includes('data') || !isAtRisk())
      return;
    if (!this.#records.hasResults()) return;
    const buttons: Button[] = [
      { label: words.say('expiry.keep'), action: { page: { kind: 'panel', name: 'expiry' } } },
    ];
    dispatch({ kind: 'set', setting: 'expiryTold', value: 'on' });
    dispatch(tell(words.say('expiry'), { buttons, isLasting: true }));
  }
}
