/** The bar of a game under review. */

import type { Progress } from '#game';
import type { Chart } from '#solver';
import { h, setAttribute, setChildren, setText } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { dockTool, lineSlider, openDock, trackMark } from '../shell/dock.ts';
import { type Context, type Frame, happened, type Look } from '../view.ts';
import { moveInWords } from './hints.ts';

interface Open {
  close(): void;
  slider: HTMLInputElement;
  track: HTMLElement;
  place: HTMLElement;
  summary: HTMLElement;
  turningPoint: HTMLButtonElement;
  length: number;
  chart?: Chart;
}

function findingAt(chart: Chart | undefined, cursor: number): 'winnable' | 'lost' | 'unknown' {
  if (cursor <= (chart?.winnableTo ?? -1)) return 'winnable';
  return cursor >= (chart?.lostFrom ?? Number.POSITIVE_INFINITY) ? 'lost' : 'unknown';
}

function summarise(words: Words, chart: Chart, isFinal: boolean): string {
  const { say } = words;
  const { winnableTo, lostFrom, played, winning, wonIn, shortest } = chart;
  if (wonIn !== null) {
    const comparison = shortest === null ? 'review.wonSearching' : shortest < wonIn ? 'review.won' : 'review.wonBest';
    return say(comparison, { count: wonIn, shortest: shortest ?? 0 });
  }
  if (winnableTo === null) return say(lostFrom === 0 ? 'rescue.never' : isFinal ? 'rescue.none' : 'review.thinking');
  if (!played || !winning) return say('review.stillWinnable');
  const values = { step: winnableTo, played: moveInWords(words, played), winning: moveInWords(words, winning) };
  const verdict = say(lostFrom === winnableTo + 1 ? 'review.losingMove' : 'review.doubtfulMove', values);
  return isFinal ? verdict : `${verdict} ${say('review.thinking')}`;
}

export class ReviewBar {
  #context: Context;
  #open: Open | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame, look: Look): void {
    const isReviewing = frame.mode.kind === 'reviewing';
    if (happened(frame, 'started') || !isReviewing) {
      this.#open?.close();
      this.#open = undefined;
    }
    if (!isReviewing) return;
    this.#open ??= this.#build(frame.progress.length, look);
    this.#showPlace(this.#open, frame.progress);
  }

  learn(chart: Chart, isFinal: boolean): void {
    if (!this.#open) return;
    const { track, summary, turningPoint, length } = this.#open;
    this.#open.chart = chart;
    setChildren(
      track,
      chart.winnableTo !== null && trackMark('winnable', length, 0, Math.min(chart.winnableTo + 0.5, length)),
      chart.lostFrom !== null && trackMark('lost', length, Math.max(chart.lostFrom - 0.5, 0), length),
      ...chart.deals.map((at) => trackMark('deal', length, at)),
      ...chart.runs.map((at) => trackMark('run', length, at)),
    );
    setAttribute(summary, 'aria-busy', String(!isFinal));
    setText(summary, summarise(this.#context.words, chart, isFinal));
    turningPoint.disabled = !chart.played;
  }

  #build(length: number, { controls }: Look): Open {
    const context = this.#context;
    const { say } = context.words;
    const { scale, slider, track } = lineSlider(context);
    const [place, summary] = [h('span'), h('p', { role: 'status' }, say('review.thinking'))];
    const turningPoint = dockTool(context, 'turningPoint', 'key-move');
    turningPoint.disabled = true;
    slider.max = String(length);
    const tools = h(
      'div',
      'tools',
      dockTool(context, 'back', 'back'),
      dockTool(context, 'step', 'step'),
      turningPoint,
      dockTool(context, 'playOn', 'play-on'),
      controls.includes('seed') && dockTool(context, 'share', { page: { kind: 'share', what: 'game' } }),
      dockTool(context, 'close', 'leave'),
    );
    const keys = (['deal', 'run'] as const).map((mark) => h('span', { 'data-key': mark }, say(`review.${mark}`)));
    const timeline = h('div', 'timeline', scale, h('div', 'legend', place, ...keys));
    return {
      close: openDock(context, 'review', slider, summary, timeline, tools),
      slider,
      track,
      place,
      summary,
      turningPoint,
      length,
    };
  }

  #showPlace({ slider, place, chart }: Open, { cursor, length }: Progress): void {
    const finding = findingAt(chart, cursor);
    const text = this.#context.words.say(`review.at.${finding}`, { step: cursor, steps: length });
    slider.value = String(cursor);
    setAttribute(slider, 'aria-valuetext', text);
    setAttribute(place, 'data-key', finding);
    setText(place, text);
  }
}
