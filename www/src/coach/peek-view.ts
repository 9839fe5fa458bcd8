/** The view of a review that sees every card. */

import type { Progress } from '#game';
import type { Chart } from '#solver';
import { button, h, icon, setAttribute, setChildren } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { trackMark } from '../shell/dock.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Context } from '../view.ts';
import { moveInWords } from './remarks.ts';
import type { ReviewParts } from './review-parts.ts';

function findingAt(chart: Chart | null, cursor: number): 'winnable' | 'lost' | 'unknown' {
  if (cursor <= (chart?.winnableTo ?? -1)) return 'winnable';
  return cursor >= (chart?.lostFrom ?? Number.POSITIVE_INFINITY) ? 'lost' : 'unknown';
}

/** Nothing is said of a lost game until the search is over, since it might have to be taken back. */
function verdict(words: Words, chart: Chart): string {
  const { say } = words;
  const { winnableTo, lostFrom, moves, played, winning, wonIn, shortest, isFinal } = chart;
  if (wonIn !== null) {
    const comparison = shortest === null ? 'review.wonSearching' : shortest < wonIn ? 'review.won' : 'review.wonBest';
    return say(comparison, { count: wonIn, shortest: shortest ?? 0 });
  }
  if (!isFinal) return say('review.thinking');
  if (winnableTo === null) return say(lostFrom === 0 ? 'rescue.never' : 'rescue.none');
  if (!played || !winning) return say('review.stillWinnable');
  const values = {
    move: moves,

    played: moveInWords(words, played),
    winning: moveInWords(words, winning),
  };
  return say(lostFrom === winnableTo + 1 ? 'review.losingMove' : 'review.doubtfulMove', values);
}

export function drawChart({ words, dispatch }: Context, parts: ReviewParts, chart: Chart | null): void {
  const length = Number(parts.slider.max);
  const { winnableTo = null, lostFrom = null, deals = [], runs = [], played } = chart ?? {};
  setChildren(
    parts.track,
    winnableTo !== null && trackMark('winnable', length, 0, Math.min(winnableTo + 0.5, length)),
    lostFrom !== null && trackMark('lost', length, Math.max(lostFrom - 0.5, 0), length),
    ...deals.map((at) => trackMark('deal', length, at)),
    ...runs.map((at) => trackMark('run', length, at)),
  );
  setChildren(
    parts.extras,
    h(
      'div',
      'key',
      ...(['deal', 'run'] as const).map(
        (mark) => (mark === 'run' || deals.length > 0) && h('span', { 'data-key': mark }, words.say(`review.${mark}`)),
      ),
    ),
    played &&
      chart?.isFinal &&
      button(
        { 'data-do': 'turningPoint' },
        () => dispatch('key-move'),
        icon(MORE_ICONS.turningPoint),
        words.say('turningPoint'),
      ),
  );
  setAttribute(parts.text, 'aria-busy', String(!chart?.isFinal));
}

export function drawPeekPlace({ words }: Context, parts: ReviewParts, chart: Chart | null, progress: Progress): void {
  const { cursor, moves } = progress;
  const finding = findingAt(chart, cursor);
  const place = words.say(`review.at.${finding}`, { move: moves });
  setAttribute(parts.slider, 'aria-valuetext', place);
  setChildren(parts.place, h('span', { 'data-key': finding }, place));
  const text = chart ? verdict(words, chart) : words.say('review.thinking');
  parts.say(text, [h('span', '', h('strong', '', words.say('review.peeking')), ' ', text)]);
}
