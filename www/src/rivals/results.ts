/** The parts of an ending's card that set the game beside the computer's and a friend's. */

import type { ComputersGame, Duel, Side } from '#records';
import { button, type Child, h, icon } from '../dom.ts';
import { clockText } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Context, Preferences } from '../view.ts';
import { marksOf } from './rivals.ts';

/** `whose` completes its name for a screen reader. */
function watchButton({ words, dispatch }: Context, code: string, whose: string): HTMLElement {
  const label = words.say('watch.game');
  const attributes = { class: 'pill watch', 'data-do': 'watch-game', 'aria-label': `${label}: ${whose}` };
  return button(attributes, () => dispatch({ kind: 'watch', code }), icon(MORE_ICONS.play), label);
}

export function computersResult(context: Context, { controls }: Preferences, game: ComputersGame): Child[] {
  const { say } = context.words;
  const result = game.status === 'won' ? say('computer.won', { count: game.moves }) : say('computer.lost');
  const text = h('span', '', game.contest === 'ahead' && h('strong', '', say('computer.beaten'), ' '), result);
  return [text, controls.includes('show') && watchButton(context, game.code, say('computer.name'))];
}

export function sideBySide(
  context: Context,
  { settings }: Preferences,
  { own, friend, contest, codes }: Duel,
): HTMLElement {
  const { words } = context;
  const { say } = words;
  const column = (side: Side, name: string, code: string, isAhead: boolean): HTMLElement => {
    const notes = [side.isWon && settings.clock === 'on' && clockText(side.seconds), ...marksOf(words, side)].filter(
      Boolean,
    );
    return h(
      'div',
      { 'data-ahead': isAhead },
      h('span', '', name),
      h('strong', '', side.isWon ? say('challenge.moves', { count: side.moves }) : say('entry.open')),
      h('small', 'quiet', notes.join(' · ')),
      watchButton(context, code, name),
    );
  };
  return h(
    'div',
    'duel',
    h('p', '', say(`challenge.${contest}`)),
    column(own, say('challenge.you'), codes[0], contest === 'ahead'),
    column(friend, say('challenge.friend'), codes[1], contest === 'behind'),
  );
}
