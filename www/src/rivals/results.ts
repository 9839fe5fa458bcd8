/** The parts of an ending's card that set the game beside the computer's and a friend's. */

import type { ComputersGame, Duel, Side } from '#records';
import { button, type Child, h, icon } from '../dom.ts';
import { clockText } from '../language/words.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import type { Context, PageIntent, Preferences } from '../view.ts';
import { marksOf } from './rivals.ts';

type Whose = (PageIntent & { kind: 'watching' })['whose'];

const NAMES = { own: 'challenge.you', friend: 'challenge.friend', computer: 'computer.name' } as const;

function watchButton({ words, dispatch }: Context, code: string, whose: Whose): HTMLElement {
  const label = words.say('watch.game');
  const attributes = {
    class: 'pill watch',
    'data-do': 'watch-game',
    'aria-label': `${label}: ${words.say(NAMES[whose])}`,
  };
  const watch = (): void => {
    dispatch({ page: { kind: 'watching', whose } });
    dispatch({ kind: 'watch', code });
  };
  return button(attributes, watch, icon(MORE_ICONS.play), h('span', '', label));
}

/** Beside a friend's game it is only a footnote, so that the card has one verdict. */
export function computersResult(
  context: Context,
  { controls }: Preferences,
  game: ComputersGame,
  isAside: boolean,
): Child[] {
  const { say } = context.words;
  const result = game.status === 'won' ? say('computer.won', { count: game.moves }) : say('computer.lost');
  if (isAside) return [h('span', 'quiet', result)];
  const text = h('span', '', result, game.contest === 'ahead' && h('strong', '', ' ', say('computer.beaten')));
  return [text, controls.includes('show') && watchButton(context, game.code, 'computer')];
}

export function sideBySide(
  context: Context,
  { settings }: Preferences,
  { own, friend, contest, codes }: Duel,
  withVerdict: boolean = true,
): HTMLElement {
  const { words } = context;
  const { say } = words;
  const column = (side: Side, whose: Whose, code: string, isAhead: boolean): HTMLElement => {
    const notes = [side.isWon && settings.clock === 'on' && clockText(side.seconds), ...marksOf(words, side)].filter(
      Boolean,
    );
    return h(
      'div',
      { 'data-ahead': isAhead },
      h('span', '', say(NAMES[whose])),
      h('strong', '', side.isWon ? say('challenge.moves', { count: side.moves }) : say('entry.open')),
      h('small', 'quiet', notes.join(' · ')),
      watchButton(context, code, whose),
    );
  };
  return h(
    'div',
    'duel',
    withVerdict && h('p', '', say(`challenge.${contest}`)),
    column(own, 'own', codes[0], contest === 'ahead'),
    column(friend, 'friend', codes[1], contest === 'behind'),
  );
}
