/** The player's own game as a line to move along, with its landmarks and the other lines that were tried. */

import type { OtherLine, Records, Timeline } from '#records';
import { button, type Child, h, icon, setAttribute, setChildren } from '../dom.ts';
import type { Context, Frame, View } from '../view.ts';
import { dockTool, lineSlider, openDock, relabelDock, trackMark } from './dock.ts';
import { MORE_ICONS } from './more-icons.ts';
import { showScrolling } from './scrolling.ts';
import { labelTool } from './toolbar.ts';

const LANDMARKS = ['turn', 'deal', 'gap', 'bookmark'] as const;

type Landmark = (typeof LANDMARKS)[number];

/** A button for each kind of place to go back to. `read` gives the timeline when one is pressed. */
function jumpButtons(context: Context, read: () => Timeline | null): [Landmark, HTMLButtonElement][] {
  return LANDMARKS.map((landmark) => {
    const jump = (): void => {
      const cursor = read()?.last.find((place) => place.landmark === landmark)?.at;
      if (cursor !== undefined) context.dispatch({ kind: 'goTo', cursor });
    };
    const tool = button(
      { class: 'tool', part: 'button', 'data-do': `last-${landmark}` },
      jump,
      icon(MORE_ICONS[landmark]),
      h('span'),
    );
    return [landmark, labelTool(tool, context.words.say(`timeline.${landmark}`))];
  });
}

export class TimelineBar implements View {
  #context: Context;
  #records: Records;
  #open: { close(): void; update(frame: Frame): void } | undefined;

  constructor(context: Context, records: Records) {
    [this.#context, this.#records] = [context, records];
  }

  applyPreferences(): void {
    relabelDock(this.#context);
  }

  draw(frame: Frame): void {
    if (frame.mode.kind === 'browsing') {
      this.#open ??= this.#build();
      this.#open.update(frame);
    } else {
      this.#open?.close();
      this.#open = undefined;
    }
  }

  #build(): { close(): void; update(frame: Frame): void } {
    const context = this.#context;
    const { say } = context.words;
    let timeline: Timeline | null = null;
    let listed: unknown[] = [];
    const { stepper, slider, track } = lineSlider(context);
    const [place, lines] = [
      h('span'),
      h('div', { class: 'lines', role: 'group', 'aria-label': say('timeline.lines') }),
    ];
    const keys = (
      [
        ['deal', 'review.deal'],
        ['run', 'review.run'],
        ['gap', 'timeline.key.gap'],
        ['turn', 'timeline.key.turn'],
      ] as const
    ).map(([mark, label]) => h('span', { 'data-key': mark }, say(label)));
    const jumps = jumpButtons(context, () => timeline);
    const bookmark = dockTool(context, 'bookmark', 'bookmark');
    const tools = h('div', 'tools', ...jumps.map(([, tool]) => tool), bookmark, dockTool(context, 'done', 'leave'));
    const stopMarking = showScrolling(lines);
    const closeDock = openDock(
      context,
      'timeline',
      slider,
      h('div', 'timeline', stepper, h('div', 'legend', place, lines)),
      tools,
    );

    const update = ({ progress }: Frame): void => {
      if (progress.isDragging) return;
      const { cursor, length } = progress;
      timeline = this.#records.timeline(progress.key);
      const { places = [], last = [], lines: others = [] } = timeline ?? {};
      const text = say('timeline.place', { move: progress.moves });
      Object.assign(slider, { max: length, value: cursor });
      setAttribute(slider, 'aria-valuetext', text);
      setChildren(place, text, others.length > 0 && h('small', '', say('timeline.count', { count: others.length })));
      setChildren(
        track,
        trackMark('played', length, 0, cursor),
        ...places.map(({ landmark, at }) => trackMark(landmark, length, at)),
        ...[...new Set(others.map(({ fork }) => fork))].map((fork) => trackMark('fork', length, fork)),
      );
      for (const [landmark, tool] of jumps) tool.disabled = !last.some((found) => found.landmark === landmark);
      setAttribute(
        bookmark,
        'aria-pressed',
        String(places.some(({ landmark, at }) => landmark === 'bookmark' && at === cursor)),
      );
      // New buttons would lose a press that has begun on the old ones, and the focus.
      const listing = [JSON.stringify(others), context.words.translation];
      if (listing.every((part, at) => part === listed[at])) return;
      listed = listing;
      const hadFocus = lines.contains(context.stage.shadow.activeElement);
      setChildren(
        lines,
        ...(others.length > 0 ? others.map((other) => this.#lineButton(other)) : [h('div', 'key', ...keys)]),
      );
      if (hadFocus) lines.querySelector('button')?.focus({ preventScroll: true });
    };
    const close = (): void => {
      stopMarking();
      closeDock();
    };
    return { close, update };
  }

  #lineButton({ line, moves, unseen, runs, card, column, whose, isWon, isBookmarked }: OtherLine): Child {
    const { words, dispatch } = this.#context;
    const facts = [
      card ? words.say('line.begins', { card: words.card(card), column: column ?? 0 }) : words.say('move.deal'),
      unseen > 0 && words.say('line.unseen', { count: unseen }),
      runs > 0 && words.say('entry.runs', { count: runs }),
    ].filter(Boolean);
    const label = h(
      'span',
      '',
      words.say(isWon ? 'line.won' : `line.${whose}`, { to: moves, number: line + 1 }),
      ' ',
      h('small', '', facts.join(' · ')),
    );
    return button(
      { 'data-do': 'line' },
      () => dispatch({ kind: 'takeLine', line }),
      icon(MORE_ICONS[isBookmarked ? 'bookmark' : 'timeline']),
      label,
    );
  }
}
