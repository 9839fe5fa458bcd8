/** The menu, and the choice behind "Show me". */

import { button, type Child, h, icon } from '../../dom.ts';
import { ICONS } from '../../shell/icons.ts';
import { MORE_ICONS } from '../icons.ts';
import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';

const ITEMS = ['games', 'daily', 'seed', 'show', 'review', 'stats', 'settings', 'data', 'help', 'fullscreen'] as const;

export function menuPanel({ game, sheet }: Extras): Panel {
  const { say } = game.words;
  const paths = { ...ICONS, ...MORE_ICONS };
  const item = (name: (typeof ITEMS)[number]): Child => {
    const run = (): void => {
      if (name === 'fullscreen') sheet.close();
      game.run(name);
    };
    const isPossible =
      name === 'fullscreen' ? document.fullscreenEnabled : name !== 'review' || game.frame.progress.length > 0;
    const text = h('span', '', h('strong', '', say(name)), h('small', 'quiet', say(`${name}.tip`)));
    return game.has(name) && isPossible && button({ 'data-do': name }, run, icon(paths[name]), text);
  };
  return { title: say('menu'), content: [h('div', 'menu', ...ITEMS.map(item))] };
}

export function showPanel({ game }: Extras): Panel {
  const { say } = game.words;
  const { state, progress } = game.frame;
  const choice = (name: 'show-here' | 'show-start', className: string): HTMLElement =>
    button({ class: className, 'data-do': name }, (): void => game.run(name), say(name));
  const isLive = state.status !== 'won' && !progress.reviewing;
  const choices = h('div', 'choices', isLive && choice('show-here', 'pill main'), choice('show-start', 'pill'));
  return { title: say('show'), content: [h('p', '', `${say('show.about')} ${say('peeks')}`), choices] };
}
