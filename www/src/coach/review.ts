/** The bar of a game under review. */

import { h, setAttribute, setChildren } from '../dom.ts';
import { dockTool, lineSlider, openDock } from '../shell/dock.ts';
import { labelTool } from '../shell/toolbar.ts';
import { type Context, type Frame, happened, type Preferences, type View } from '../view.ts';
import { drawCoachPlace, drawReport, mistakeAt } from './coach-view.ts';
import { read } from './description.ts';
import { drawChart, drawPeekPlace } from './peek-view.ts';
import type { ReviewParts } from './review-parts.ts';

interface Open {
  close(): void;
  parts: ReviewParts;
  tools: Record<'watch' | 'playOn' | 'allCards' | 'coach', HTMLButtonElement>;

  /** What the track was drawn from. */
  drawn?: string;
}

export class ReviewBar implements View {
  #context: Context;
  #open: Open | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame, preferences: Preferences): void {
    const { mode, progress } = frame;
    if (happened(frame, 'started') || mode.kind !== 'reviewing') {
      this.#open?.close();
      this.#open = undefined;
    }
    if (mode.kind !== 'reviewing') return;
    this.#open ??= this.#build(progress.length, preferences);
    const [open, context] = [this.#open, this.#context];
    const [{ parts, tools }, report, chart] = [open, read(mode.report), read(mode.chart)];
    const source = mode.isPeeking ? (mode.chart ?? 'chart') : (mode.report ?? 'report');
    if (source !== open.drawn && mode.isPeeking) drawChart(context, parts, chart);
    else if (source !== open.drawn) drawReport(context, parts, report);
    open.drawn = source;
    if (mode.isPeeking) drawPeekPlace(context, parts, chart, progress);
    else drawCoachPlace(context, parts, report, progress);

    const mistake = mode.isPeeking ? undefined : mistakeAt(report, progress.cursor);
    parts.slider.value = String(progress.cursor);
    setAttribute(parts.track, 'data-graph', !mode.isPeeking);
    tools.watch.disabled = !mistake;
    tools.playOn.disabled = progress.status === 'won';
    setAttribute(tools.watch, 'aria-pressed', String(progress.isPreviewing));
    labelTool(tools.playOn, context.words.say(mistake ? 'tryAgain' : 'playOn'));
    labelTool(tools.allCards, context.words.say(mode.isWon ? 'allCards.won' : 'allCards'));
    const [shown, hidden] = mode.isPeeking ? [tools.coach, tools.allCards] : [tools.allCards, tools.coach];
    const hadFocus = context.stage.shadow.activeElement === hidden;
    if (hidden.isConnected) hidden.replaceWith(shown);
    if (hadFocus) shown.focus({ preventScroll: true });
  }

  #build(length: number, { controls }: Preferences): Open {
    const context = this.#context;
    const { stepper, slider, track } = lineSlider(context);
    const [place, extras, text] = [h('span'), h('div', 'lines'), h('p', { role: 'status' })];
    let said: unknown[] = [];
    const say: ReviewParts['say'] = (subject, content) => {
      if (subject !== said[0] || context.words.translation !== said[1]) setChildren(text, ...content);
      said = [subject, context.words.translation];
    };
    slider.max = String(length);
    const tools = {
      watch: dockTool(context, 'watch', 'preview'),
      playOn: dockTool(context, 'playOn', 'play-on'),
      allCards: dockTool(context, 'allCards', 'review-all-cards'),
      coach: dockTool(context, 'coach', 'review-fairly'),
    };
    const row = h(
      'div',
      'tools',
      tools.watch,
      tools.playOn,
      tools.allCards,
      controls.includes('seed') && dockTool(context, 'share', { page: { kind: 'share', what: 'game' } }),
      dockTool(context, 'close', 'leave'),
    );
    const timeline = h('div', 'timeline', stepper, h('div', 'legend', place, extras));
    const close = openDock(context, 'review', slider, text, timeline, row);
    return { close, tools, parts: { slider, track, place, extras, text, say } };
  }
}
