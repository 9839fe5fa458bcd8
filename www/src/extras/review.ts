/** The timeline of a game under review. */

import type { Frame, Table } from '#game';
import type { Answer, Chart } from '#solver';
import { h, setAttribute, setChildren, setText } from '../dom.ts';
import { happened } from '../notices.ts';
import type { Words } from '../words.ts';
import { moveInWords, pointAt } from './hints.ts';
import type { Extras } from './index.ts';
import { copy, reviewLink } from './share.ts';

interface Open {
  close: () => void;
  analysis: AbortController;
  slider: HTMLInputElement;
  track: HTMLElement;
  place: HTMLElement;
  summary: HTMLElement;
  turningPoint: HTMLButtonElement;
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

export class Review {
  #extras: Extras;
  #open: Open | undefined;

  constructor(extras: Extras) {
    this.#extras = extras;
  }

  onFrame(frame: Frame): void {
    const { progress } = frame;
    if (this.#open && (happened(frame, 'started') || !progress.reviewing)) {
      this.#open.analysis.abort();
      this.#open.close();
      this.#open = undefined;
    }
    if (progress.reviewing && !this.#open) this.#begin(progress.length);
    this.#showPlace();
  }

  #begin(length: number): void {
    const { game, dock, solver } = this.#extras;
    const { say } = game.words;
    const slider = h('input', { type: 'range', min: 0, max: length, 'aria-label': say('review.timeline') });
    slider.addEventListener('input', (): void => this.#goTo(slider.valueAsNumber));
    const [track, place, summary] = [h('div', 'track'), h('span'), h('p', { role: 'status' }, say('review.thinking'))];
    const turningPoint = dock.tool('turningPoint', (): void => this.#goTo(open.chart?.winnableTo ?? 0));
    turningPoint.disabled = true;
    const leave = (): void => game.act((table: Table): void => table.leaveReview());
    const tools = h(
      'div',
      'tools',
      dock.tool('back', (): void => this.#goTo(game.frame.progress.cursor - 1)),
      dock.tool('step', (): void => this.#goTo(game.frame.progress.cursor + 1)),
      turningPoint,
      dock.tool('playOn', (): void => game.act((table: Table): void => table.playOn())),
      game.has('seed') && dock.tool('share', (): void => void copy(this.#extras, reviewLink(game))),
      dock.tool('close', leave),
    );
    const key = (mark: 'deal' | 'run'): HTMLElement => h('span', { 'data-key': mark }, say(`review.${mark}`));
    const timeline = h(
      'div',
      'timeline',
      h('div', 'scale', track, slider),
      h('div', 'legend', place, key('deal'), key('run')),
    );
    const close = dock.open('review', slider, summary, timeline, tools);
    timeline.parentElement?.addEventListener('keydown', (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      leave();
    });
    const open: Open = { close, analysis: new AbortController(), slider, track, place, summary, turningPoint };
    this.#open = open;

    void game.withExtras(async (): Promise<void> => {
      const answer = await solver.ask('review', open.analysis.signal, (sofar: Answer): void =>
        this.#learn(open, sofar, false),
      );
      if (answer) this.#learn(open, answer, true);
    });
  }

  #learn(open: Open, { chart }: Answer, isFinal: boolean): void {
    if (!chart) return;
    const { words, frame } = this.#extras.game;
    const length = Math.max(frame.progress.length, 1);
    const part = (kind: string, from: number, to?: number): HTMLElement => {
      const piece = h('i', { 'data-key': kind });
      piece.style.left = `${(from / length) * 100}%`;
      if (to !== undefined) piece.style.width = `${((to - from) / length) * 100}%`;
      return piece;
    };
    open.chart = chart;
    setChildren(
      open.track,
      chart.winnableTo !== null && part('winnable', 0, Math.min(chart.winnableTo + 0.5, length)),
      chart.lostFrom !== null && part('lost', Math.max(chart.lostFrom - 0.5, 0), length),
      ...chart.deals.map((at: number): HTMLElement => part('deal', at)),
      ...chart.runs.map((at: number): HTMLElement => part('run', at)),
    );
    setAttribute(open.summary, 'aria-busy', String(!isFinal));
    setText(open.summary, summarise(words, chart, isFinal));
    open.turningPoint.disabled = !chart.played;
    this.#showPlace();
  }

  #goTo(cursor: number): void {
    const { game } = this.#extras;
    game.act((table: Table): void => table.goTo(Math.max(cursor, 0)));
    const chart = this.#open?.chart;
    if (chart?.winning && chart.played && chart.winnableTo === cursor) pointAt(game, chart.winning.text, false);
  }

  #showPlace(): void {
    if (!this.#open) return;
    const { words, frame } = this.#extras.game;
    const { cursor, length } = frame.progress;
    const { slider, place, chart } = this.#open;
    const finding = findingAt(chart, cursor);
    const text = words.say('review.place', { step: cursor, steps: length, finding: words.say(`review.${finding}`) });
    slider.value = String(cursor);
    setAttribute(slider, 'aria-valuetext', text);
    setAttribute(place, 'data-key', finding);
    setText(place, text);
  }
}
