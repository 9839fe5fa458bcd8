/** The page's address as a source of deals, for an element with `read-url`. Links are read as they really arrive. */

import type { DealText } from '#game';
import { DEAL_OPTIONS, readDeal } from './config.ts';

/** Mail and chat escape a link twice, or run it into the sentence around it. */
const ESCAPED_AMPERSAND = /&(amp(;|%3B))+/gi;
const CLOSING_PUNCTUATION = /(.)[\p{Pe}\p{Pf}\p{Cf}\s.,;:!?>'"*…。、，！]+$/u;
/** In `seed=#123` the browser takes the number for a fragment. */
const SEED_AS_FRAGMENT = /([?&]seed=)#(?![a-z])/i;
const GAME = /^#(review|challenge|answer|puzzle)(?:=|%3D)([\w-]*)/i;

function mended(): URL {
  return new URL(location.href.replace(ESCAPED_AMPERSAND, '&').replace(SEED_AS_FRAGMENT, '$1'));
}

/** Share links begin each name with `spider-`, since a host may claim one such as `game`. Bare names are then the host's. */
function optionOf(key: string): string {
  const prefix = /[?&;]spider-/i.test(location.search) ? 'spider-' : '';
  return DEAL_OPTIONS.find((name) => prefix + name === key.toLowerCase().split('=')[0]) ?? '';
}

function values(name: string): string[] {
  const query = [...new URLSearchParams(mended().search.replaceAll('?', '&').replace(/%3D/gi, '='))];
  const given = query.filter(([key]) => optionOf(key) === name);
  return [...new Set(given.map(([, value]) => value.replace(CLOSING_PUNCTUATION, '$1')))];
}

/** The owner's deal with the address's laid over it. A locked page takes no rules from a link. */
export function withAddress(own: DealText): DealText {
  const { game, suits, relaxed, ...linked } = dealInAddress();
  const isOtherDaily = own.lock !== undefined && ![undefined, 'spider'].includes(own.game);
  const rules = own.lock === undefined && {
    game: game ?? own.game,
    suits: suits ?? own.suits,
    relaxed: relaxed ?? own.relaxed,
  };
  return {
    ...own,
    ...(linked.seed && { daily: undefined }),
    ...linked,
    ...rules,
    ...(isOtherDaily && { daily: undefined }),
  };
}

function dealInAddress(): DealText {
  return readDeal((name) => values(name)[0] ?? null);
}

/** An option that the address gives twice, differently. */
export function clashInAddress(): string | undefined {
  return DEAL_OPTIONS.find((name) => values(name).length > 1);
}

/** The kind of link that carries a game's moves or names a puzzle, and its code. */
export function gameInAddress(): RegExpExecArray | null {
  return GAME.exec(location.hash);
}

/** Once the player has moved on, a reload must not bring the link back. */
export function clearAddress(part: 'deal' | 'game'): void {
  const url = part === 'deal' && Object.keys(dealInAddress()).length > 0 ? mended() : new URL(location.href);
  if (part === 'deal') for (const key of [...url.searchParams.keys()].filter(optionOf)) url.searchParams.delete(key);
  else if (gameInAddress()) url.hash = '';
  try {
    if (url.href !== location.href) history.replaceState(history.state, '', url);
  } catch {
    // A sandboxed frame may not change its address, and keeps no game to return to.
  }
}
