/** The bar of a game under review. */

import type { Mistake } from '#solver';
import { h, setAttribute, setChildren } from '../dom.ts';
import { dockTool, lineSlider, openDock } from '../shell/dock.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { labelTool } from '../shell/toolbar.ts';
import { type Context, type Frame, happened, type Preferences, type View } from '../view.ts';
import { drawCoachPlace, drawReport } from './coach-view.ts';
import { Comparison } from './comparison.ts';
import { mistakeAt, read } from './description.ts';
import { drawChart, drawPeekPlace } from './peek-view.ts';
import type { ReviewParts } from './review-parts.ts';

interface Open {
  close(): void;
  parts: ReviewParts;
  tools: Record<'watch' | 'playOn' | 'moves' | 'allCards' | 'coach', HTMLButtonElement>;
  timeline: HTMLElement;
  /** The one that is about to be made on the table. */
  mistake?: Mistake;
  comparison?: Comparison;
  /** What the track was drawn from. */
  drawn?: string;
}

/** For a tool that may show its sign alone. */
function named(tool: HTMLElement): HTMLElement {
  setAttribute(tool, 'aria-label', tool.textContent);
  return tool;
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
    if (mode.isPeeking || !open.comparison?.covers(progress)) this.#endComparison(open);
    if (mode.isPeeking) drawPeekPlace(context, parts, chart, progress);
    else if (open.comparison && report) open.comparison.draw(parts, report, progress);
    else drawCoachPlace(context, parts, report, progress);

    const mistake = mode.isPeeking ? undefined : mistakeAt(report, progress.cursor);
    open.mistake = mistake;
    parts.slider.value = String(progress.cursor);
    setAttribute(parts.text, 'data-won', mode.isWon);
    setAttribute(parts.track, 'data-graph', !mode.isPeeking);
    tools.watch.disabled = !mistake && !open.comparison;
    tools.moves.disabled = !report?.judgement;
    tools.playOn.disabled = progress.status === 'won';
    labelTool(tools.watch, context.words.say(open.comparison ? 'compare.leave' : 'watch'));
    setAttribute(
      tools.watch.querySelector('path') ?? tools.watch,
      'd',
      MORE_ICONS[open.comparison ? 'coach' : 'watch'],
    );
    labelTool(tools.playOn, context.words.say(mistake || open.comparison ? 'tryAgain' : 'playOn'));
    labelTool(tools.allCards, context.words.say(mode.isWon ? 'allCards.won' : 'allCards'));
    const [shown, hidden] = mode.isPeeking ? [tools.coach, tools.allCards] : [tools.allCards, tools.coach];
    const hadFocus = context.stage.shadow.activeElement === hidden;
    if (hidden.isConnected) hidden.replaceWith(shown);
    if (hadFocus) shown.focus({ preventScroll: true });
  }

  #toggleComparison(): void {
    const open = this.#open;
    if (open?.comparison) {
      const { comparison } = open;
      this.#endComparison(open);
      comparison.rewind();
    } else if (open?.mistake) {
      open.comparison = new Comparison(this.#context, open.mistake);
      open.timeline.replaceWith(open.comparison.node);
      open.comparison.play();
    }
  }

  #endComparison(open: Open): void {
    open.comparison?.stop();
    open.comparison?.node.replaceWith(open.timeline);
    open.comparison = undefined;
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
      watch: dockTool(context, 'watch', () => this.#toggleComparison()),
      playOn: dockTool(context, 'playOn', () => {
        this.#open?.comparison?.rewind();
        context.dispatch('play-on');
      }),
      moves: dockTool(context, 'moves.list', { page: { kind: 'panel', name: 'moves' } }),
      allCards: dockTool(context, 'allCards', 'review-all-cards'),
      coach: dockTool(context, 'coach', 'review-fairly'),
    };
    const row = h(
      'div',
      'tools',
      tools.watch,
      tools.playOn,
      tools.moves,
      tools.allCards,
      controls.includes('seed') && named(dockTool(context, 'share', { page: { kind: 'share', what: 'game' } })),
      named(dockTool(context, 'close', 'leave')),
    );
    const timeline = h('div', 'timeline', stepper, h('div', 'legend', place, extras));
    const closeDock = openDock(context, 'review', slider, text, timeline, row);
    const close = (): void => {
      this.#open?.comparison?.stop();
      closeDock();
    };
    return { close, tools, timeline, parts: { slider, track, place, extras, text, say } };
  }
}
