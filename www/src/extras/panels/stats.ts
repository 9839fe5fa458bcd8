/** Statistics for each game and suit count. */

import type { Entry, Stats, Table } from '#game';
import { type Child, h, setChildren, svg } from '../../dom.ts';
import type { Game } from '../../game.ts';
import { clockText } from '../../words.ts';

import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';
import { entryRow, figure, suitRadios, tableButton } from './widgets.ts';

const LISTED = 10;

/** A bar for each recent game, oldest first: as tall as its score, or a stub if it was not won. */
function chart({ words }: Game, recent: Entry[]): HTMLElement {
  const scores = recent.map(({ score }: Entry): number | null => score).reverse();
  const wins = scores.filter((score: number | null): score is number => score !== null);
  const [low, high] = [Math.min(...wins), Math.max(...wins)];
  const bar = (score: number | null, index: number): SVGElement => {
    const height = score === null ? 4 : 24 + (36 * (score - low + 1)) / (high - low + 1);
    return svg('rect', {
      x: index * 10 + 1,
      y: 60 - height,
      width: 8,
      height,
      rx: 2,
      class: score === null ? 'lost' : 'won',
    });
  };
  const caption = words.say('stats.chart', { count: scores.length, won: wins.length });
  return h(
    'figure',
    '',
    svg('svg', { viewBox: '0 0 300 60', class: 'chart', 'aria-hidden': 'true' }, ...scores.map(bar)),
    h('figcaption', 'quiet', caption),
  );
}

function recentRow(extras: Extras, entry: Entry): HTMLElement {
  const { game } = extras;
  const { slot, score } = entry;

  const heading = game.words.say(score === null ? 'entry.open' : 'entry.won', { score: score ?? 0 });
  const deal = {
    game: entry.game,
    suits: String(entry.suits),
    seed: String(entry.seed),
    relaxed: String(entry.relaxed),
  };
  const review =
    slot !== null &&
    game.has('review') &&
    tableButton(extras, 'review', (table: Table): boolean => table.reviewSaved(slot));
  return entryRow(
    game,
    heading,
    entry,
    review,
    tableButton(extras, 'replay', (table: Table): unknown => table.newGame(deal)),
  );
}

function report(extras: Extras, stats: Stats): Child[] {
  const { say } = extras.game.words;
  if (stats.played === 0) return [h('p', '', say('stats.none'))];
  const figures = h(
    'dl',
    'figures grid',
    figure(say('stats.played'), stats.played),
    figure(say('stats.won'), stats.won),
    figure(say('stats.rate'), `${Math.round((stats.won / stats.played) * 100)}%`),
    figure(say('stats.streak'), stats.streak),
    figure(say('stats.bestStreak'), stats.bestStreak),
    figure(say('stats.unaided'), stats.unaided),
    figure(say('stats.bestScore'), stats.bestScore),
    figure(say('stats.bestTime'), stats.bestSeconds === null ? null : clockText(stats.bestSeconds)),
    figure(say('stats.bestMoves'), stats.bestMoves),
  );
  const rows = stats.recent.slice(0, LISTED).map((entry: Entry): HTMLElement => recentRow(extras, entry));
  return [figures, chart(extras.game, stats.recent), h('h3', '', say('stats.recent')), h('ul', 'entries', ...rows)];
}

export function statsPanel(extras: Extras): Panel {
  const { game } = extras;
  const { words, frame } = game;
  let { suits } = frame.state;
  const option = (name: string): HTMLElement =>
    h('option', { value: name, selected: name === frame.state.game }, words.game(name));
  const picker = h('select', '', ...[...new Set([...game.config.games, frame.state.game])].map(option));
  const results = h('div', 'stack');
  const draw = (count: number): void => {
    suits = count;
    const stats = game.ask((table: Table): Stats => table.stats(picker.value, suits));
    if (stats) setChildren(results, ...report(extras, stats));
  };
  picker.addEventListener('change', (): void => draw(suits));
  draw(suits);
  return {
    title: words.say('stats'),
    content: [h('label', 'field', words.say('games.which'), picker), suitRadios(game, suits, draw), results],
  };
}
