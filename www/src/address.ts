/** The page's address as a source of deals, for an element with `read-url`. */

import type { State } from '#game';
import { DEAL_OPTIONS, type DealText, readDeal } from './config.ts';

export const REVIEW_PREFIX = '#review=';

export function dealInAddress(): DealText {
  const query = new URLSearchParams(location.search);
  return readDeal((name: string): string | null => query.get(name));
}

export function reviewInAddress(): string | undefined {
  return location.hash.startsWith(REVIEW_PREFIX) ? location.hash.slice(REVIEW_PREFIX.length) : undefined;
}

export function dealName({ game, suits, seed, relaxed }: State): string {
  return [game, suits, seed, relaxed].join();
}

/** Once the player has moved on, a reload must not bring the link back. */
export function clearAddress(part: 'deal' | 'review'): void {
  const url = new URL(location.href);
  if (part === 'deal') for (const name of DEAL_OPTIONS) url.searchParams.delete(name);
  else if (reviewInAddress() !== undefined) url.hash = '';
  try {
    if (url.href !== location.href) history.replaceState(history.state, '', url);
  } catch {
    // A sandboxed frame may not change its address, and keeps no game to return to.
  }
}
