/** The path through a game: a rung for each suit count and grade, with what the player has done on it. */

import type { GameName } from '#catalogue';
import type { Records, Rung } from '#records';
import { button, h, icon, setChildren } from '../dom.ts';
import type { Words } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Action, Frame, Preferences } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import { gamePicker, onTable } from './widgets.ts';

const MARKS = [
  ['won', MORE_ICONS.done],
  ['wonWithoutUndo', MORE_ICONS.star],
  ['beatComputer', MORE_ICONS.check],
] as const;

export function rungName({ say }: Words, { suits, difficulty }: Rung): string {
  return say('ladder.rung', {
    suits: say('suits.count', { count: suits }),
    difficulty: say(`difficulty.${difficulty}`),
  });
}

export function dealRung(game: GameName, { suits, difficulty }: Rung): Action {
  return { kind: 'newGame', deal: { game, suits: String(suits), difficulty } };
}

/** Where the owner has hidden the suit counts, the path keeps to the one on the table. */
export function isRungOffered({ controls }: Preferences, { progress }: Frame, { suits }: Rung): boolean {
  return controls.includes('games') && (controls.includes('suits') || suits === progress.suits);
}

export function ladderPanel(context: PanelContext, records: Records): Panel {
  const { words, preferences, frame } = context;
  const { say } = words;
  const rungs = h('div', 'ladder');
  const draw = (game: GameName): void => {
    const step = (rung: Rung): HTMLElement => {
      const deal = onTable(context, dealRung(game, rung));
      const earned = MARKS.filter(([name]) => rung[name]).map(([name]) => say(`ladder.${name}`));
      const marks = MARKS.map(([name, path]) => h('i', { 'data-earned': rung[name] }, icon(path)));
      const attributes = {
        'aria-label': [rungName(words, rung), ...earned].join('. '),
        'data-suggested': rung.isSuggested,
      };
      return button(attributes, deal, h('span', '', rungName(words, rung)), ...marks);
    };
    setChildren(
      rungs,
      ...records
        .ladder(game)
        .filter((rung) => isRungOffered(preferences, frame, rung))
        .map(step),
    );
  };
  draw(frame.progress.game);
  const key = h(
    'ul',
    'ladder-key',
    ...MARKS.map(([name, path]) => h('li', '', h('i', { 'data-earned': true }, icon(path)), say(`ladder.${name}`))),
  );
  return {
    title: say('ladder'),
    content: [!preferences.isLocked && gamePicker(context, draw), h('p', 'quiet', say('ladder.about')), key, rungs],
  };
}
