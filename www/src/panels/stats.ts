/** Statistics for each game and suit count. */

import type { GameName } from '#catalogue';
import type { Entry, GradeStats, Records, Stats } from '#records';
import { button, type Child, h, setChildren, svg } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { percentText } from '../language/numbers.ts';
import { clockText, type Words } from '../language/words.ts';
import { chart, lineChart } from './charts.ts';
import type { Panel, PanelContext } from './panel.ts';
import { confirmButton, entryRow, figure, folded, gamePicker, isOffered, suitRadios, tableButton } from './widgets.ts';

const LISTED = 10;
/** With fewer games than this, a line of the win rate is only noise. */
const TREND_FROM = 5;

/** A bar for each recent game, oldest first: as tall as its score, or a stub if it was not won. */
function scoreChart(words: Words, recent: Entry[]): Child {
  const scores = recent
    .filter(({ standing }) => standing === 'won' || standing === 'lost')
    .map(({ score }) => score)
    .reverse();
  const wins = scores.filter((score) => score !== null);
  const [low, high] = [Math.min(...wins), Math.max(...wins)];
  // A few games fill the chart as well as thirty do.
  const step = 300 / Math.max(scores.length, 10);
  const bar = (score: number | null, index: number): SVGElement => {
    const height = score === null ? 4 : 24 + (36 * (score - low + 1)) / (high - low + 1);
    return svg('rect', {
      x: (index + 0.1) * step,
      y: 60 - height,
      width: step * 0.8,
      height,
      rx: 2,
      class: score === null ? 'lost' : 'won',
    });
  };
  return (
    scores.length > 0 &&
    chart(words.say('stats.chart', { count: scores.length, won: wins.length }), 'chart', ...scores.map(bar))
  );
}

function accuracyChart({ say }: Words, accuracy: number[]): Child {
  const count = accuracy.length;
  const mean = Math.round(accuracy.reduce((sum, one) => sum + one, 0) / count);
  const caption = say('stats.accuracy', { count, mean, latest: accuracy.at(-1) ?? 0 });
  return count > 1
    ? lineChart(
        caption,
        accuracy.map((one) => one / 100),
      )
    : count > 0 && h('p', 'quiet', caption);
}

function gradeText({ say }: Words, { difficulty, won, played }: GradeStats): string {
  return say('stats.grade', { difficulty: say(`difficulty.${difficulty}`), won, count: played });
}

function practiceButton(
  { words, preferences, close, dispatch }: PanelContext,
  game: GameName,
  suits: number,
  count: number,
): Child {
  const begin = (): void => {
    close();
    dispatch({ page: { kind: 'practice', of: { game, suits } } });
  };
  const attributes = { class: 'pill', 'data-do': 'practise' };
  return (
    count > 0 &&
    preferences.controls.includes('review') &&
    h('div', 'choices', button(attributes, begin, words.say('practise', { count })))
  );
}

function recentRow(context: PanelContext, entry: Entry): HTMLElement {
  const { key, game, standing } = entry;
  const heading = context.words.say(
    ({ won: 'entry.won', lost: 'entry.open', inPlay: 'entry.inPlay', over: 'over' } as const)[standing],
    { score: entry.score ?? 0 },
  );
  const deal = { game, suits: String(entry.suits), seed: String(entry.seed), relaxed: String(entry.relaxed) };
  if (!isOffered(context, entry)) return entryRow(context.words, heading, entry);
  return entryRow(
    context.words,
    heading,
    entry,
    key !== null &&
      context.preferences.controls.includes('review') &&
      tableButton(context, 'review', { kind: 'reviewSaved', key }),
    key !== null && standing !== 'won'
      ? tableButton(context, 'continue', { kind: 'resume', key }, standing === 'inPlay')
      : tableButton(context, 'replay', { kind: 'newGame', deal }),
  );
}

function report(context: PanelContext, stats: Stats, practice: Child, resetter: Child): Child[] {
  const { words } = context;
  const { say } = words;
  if (stats.played === 0) return [h('p', '', say('stats.none'))];
  const time = (seconds: number | null): string | null => (seconds === null ? null : clockText(seconds));
  const percent = (rate: number | null): string | null => (rate === null ? null : percentText(words, rate));
  const whole = (value: number | null): number | null => (value === null ? null : Math.round(value));
  const leading = [
    ['stats.played', stats.played],
    ['stats.won', stats.won],
    ['stats.rate', percent(stats.winRate)],
    ['stats.streak', stats.streak],
  ] as const;
  const others = [
    ['stats.bestScore', stats.bestScore],
    ['stats.bestTime', time(stats.bestTime)],
    ['stats.bestMoves', stats.bestMoves],
    ['stats.averageScore', whole(stats.averageScore)],
    ['stats.averageTime', time(stats.averageTime)],
    ['stats.averageMoves', whole(stats.averageMoves)],
    ['stats.bestStreak', stats.bestStreak],
    ['stats.unaided', stats.unaided],
    ['stats.unfinished', stats.inPlay],
    ['stats.noUndoRate', percent(stats.noUndoRate)],
    ['stats.noUndoStreak', stats.noUndoStreak],
    ['stats.bestNoUndoStreak', stats.bestNoUndoStreak],
  ] as const;
  const grid = (className: string, figures: readonly (readonly [TextKey, string | number | null])[]): HTMLElement =>
    h('dl', `figures ${className}`, ...figures.map(([label, value]) => figure(say(label), value)));
  const runs = stats.runsInLosses?.toLocaleString(words.locale ?? 'en', { maximumFractionDigits: 1 });
  const notes = [
    runs && say('stats.runsInLosses', { runs }),
    stats.helped > 0 && say('stats.helped', { count: stats.helped }),
  ].filter(Boolean);
  const { ahead, level, behind } = stats.againstComputer;
  const minutes = Math.round(stats.totalTime / 60);
  const played = say(minutes < 60 ? 'stats.time.minutes' : 'stats.time', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
  const more = [
    grid('grid', others),
    notes.length > 0 && h('p', 'quiet', notes.join(' ')),
    stats.grades.length > 0 &&
      h('ul', 'feats grades', ...stats.grades.map((grade) => h('li', '', gradeText(words, grade)))),
    accuracyChart(words, stats.accuracy),
    stats.trend.length >= TREND_FROM &&
      lineChart(say('stats.trend', { rate: percent(stats.trend.at(-1) ?? 0) ?? '' }), stats.trend),
    resetter,
  ];
  const recent = h('ul', 'entries', ...stats.recent.slice(0, LISTED).map((entry) => recentRow(context, entry)));
  return [
    grid('grid leading', leading),
    // The rate would not seem to follow from the figures beside it.
    stats.inPlay > 0 && stats.winRate !== null && h('p', 'quiet', say('stats.inPlay')),
    scoreChart(words, stats.recent),
    h(
      'p',
      'total-time',
      played,
      ahead + level + behind > 0 && h('span', 'contests', say('stats.contests', { ahead, level, behind })),
    ),
    practice,
    h('div', '', folded(say('stats.recent'), recent), folded(say('stats.more'), ...more)),
  ];
}

export function statsPanel(context: PanelContext, records: Records): Panel {
  const { words, frame, preferences } = context;
  let { game, suits } = frame.progress;
  const results = h('div', 'stack');
  const reset = (): void => {
    records.resetStats();
    context.dispatch({ page: { kind: 'changed' } });
    draw(suits);
  };
  const draw = (count: number): void => {
    suits = count;
    const stats = records.stats(game, suits);
    const resetter = h(
      'div',
      'choices',
      confirmButton(words, 'stats.reset', 'stats.reset.ask', 'stats.reset.confirm', reset),
    );
    setChildren(results, ...report(context, stats, practiceButton(context, game, suits, stats.mistakes), resetter));
  };
  const picker = gamePicker(context, (chosen) => {
    game = chosen;
    draw(suits);
  });
  draw(suits);
  return {
    title: words.say('stats'),
    content: preferences.isLocked ? [results] : [h('div', 'filters', picker, suitRadios(words, suits, draw)), results],
  };
}
