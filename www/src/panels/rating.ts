/** The player's puzzle rating, and the ways to choose a puzzle. It opens from a puzzle, so their list has loaded. */

import type { Records } from '#records';
import { button, type Child, h, icon } from '../dom.ts';
import { localDay } from '../language/dates.ts';
import type { Words } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { lineChart } from './charts.ts';
import type { Panel, PanelContext } from './panel.ts';
import { copy, puzzleLink } from './share.ts';
import { figure, onTable } from './widgets.ts';

const CHARTED = 100;
/** In points, so that a small change does not fill the chart. */
const LEAST_RANGE = 200;

function ratingChart({ say }: Words, all: number[]): Child {
  const ratings = all.slice(-CHARTED - 1);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const range = Math.max(high - low, LEAST_RANGE);
  const heights = ratings.map((rating) => 0.5 + (rating - (low + high) / 2) / range);
  return ratings.length > 1 && lineChart(say('rating.chart', { low, high }), heights);
}

export function ratingPanel(context: PanelContext, records: Records): Panel {
  const { words, puzzles } = context;
  const { say } = words;
  const { ratings, solved } = records.puzzleStanding();
  const set = (which: { number?: number; level?: number }): (() => void) =>
    onTable(context, { page: { kind: 'puzzles', ...which } });
  const daily = records.dailyPuzzle(puzzles.list, localDay());
  const levelButton = (count: number, index: number): HTMLElement =>
    button(
      { 'data-do': 'level', 'aria-pressed': String(puzzles.level === index + 1) },
      // A second press lets the rating pick again.
      set(puzzles.level === index + 1 ? {} : { level: index + 1 }),
      h('strong', '', say('puzzle.level', { level: index + 1 })),
      h('small', 'quiet', say('rating.solvedAt', { solved: count })),
    );
  const { latest } = puzzles;
  return {
    title: say('puzzles'),
    content: [
      h(
        'dl',
        'figures',
        figure(say('rating.yours'), ratings.at(-1) ?? null),
        figure(
          say('rating.solved'),
          solved.reduce((sum, count) => sum + count),
        ),
      ),
      ratingChart(words, ratings),
      h('p', 'quiet', say('rating.about')),
      h('div', 'levels', ...solved.map(levelButton)),
    ],
    foot: [
      h(
        'div',
        'choices',
        daily !== undefined &&
          button(
            { class: 'pill main', 'data-do': 'daily-puzzle' },
            set({ number: daily }),
            say('puzzle.daily'),
            records.hasSolved(daily) && icon(MORE_ICONS.done),
          ),
        latest &&
          context.preferences.controls.includes('seed') &&
          button('pill', () => copy(context, puzzleLink(context, latest.number)), say('copy.puzzle')),
      ),
    ],
  };
}
