/** The menu, and the list of the computer's help. What cannot be used just now is greyed, so nothing changes places. */

import type { Control } from '#catalogue';
import { button, type Child, h, icon } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { MORE_ICONS } from '../shell/more-icons.ts';
import { suitButtons } from '../shell/toolbar.ts';
import { withTooltips } from '../shell/tooltips.ts';
import { type Action, type Frame, type PanelName, showsOwnGame } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';

/** The keys that have a tip. */
type WithTip<Key> = Key extends `${infer Name}.tip` ? Name & TextKey : never;

interface Item {
  name: WithTip<TextKey> & keyof typeof MORE_ICONS;
  /** The control that allows it. */
  control: Control;
  action: Action;
  when?: (frame: Frame) => boolean;
}

function does(name: Item['name'] & Control, action: Action, when?: Item['when']): Item {
  return { name, control: name, action, when };
}

function opens(name: Item['name'] & Control & PanelName, when?: Item['when']): Item {
  return does(name, { page: { kind: 'panel', name } }, when);
}

function isOutsideExercise({ mode }: Frame): boolean {
  return mode.kind !== 'exercising';
}

const PLAY = [
  does('new', 'new'),
  does('restart', 'restart', isOutsideExercise),
  opens('games'),
  opens('daily'),
  does('timeline', 'timeline', (frame) => showsOwnGame(frame) && frame.progress.isBegun),
  does('pause', { page: { kind: 'cover', by: 'player', isOn: true } }),
];
const LEARN: Item[] = [
  does('lesson', { page: { kind: 'lesson' } }),
  does('puzzles', { page: { kind: 'puzzles' } }),
  { name: 'exercise', control: 'review', action: { page: { kind: 'practice' } } },
  opens('help'),
  { name: 'ladder', control: 'games', action: { page: { kind: 'panel', name: 'ladder' } } },
  opens('stats'),
];
const SETTINGS = [opens('settings'), opens('data'), does('fullscreen', { page: { kind: 'fullscreen' } })];
const HELP = [
  does('check', 'check', ({ progress }) => progress.canCheck),
  opens('show', isOutsideExercise),
  does('review', 'review', (frame) => frame.progress.length > 0 && isOutsideExercise(frame)),
  opens('unseen', ({ progress }) => progress.kind !== 'open'),
  opens('help'),
];

function buttonsFor({ words, preferences, frame, dispatch, close }: PanelContext, items: Item[]): HTMLElement[] {
  const isOffered = ({ control }: Item): boolean =>
    preferences.controls.includes(control) && (control !== 'fullscreen' || document.fullscreenEnabled);
  return items.filter(isOffered).map(({ name, action, when }) => {
    const run = (): void => {
      // A panel takes this one's place.
      if (typeof action === 'string' || !('page' in action) || action.page.kind !== 'panel') close();
      dispatch(action);
    };
    const text = h('span', '', h('strong', '', words.say(name)), h('small', 'quiet', words.say(`${name}.tip`)));
    return button({ 'data-do': name, disabled: when && !when(frame) }, run, icon(MORE_ICONS[name]), text);
  });
}

/** The buttons that large text has pushed off the table, and that the groups lack. */
function spilled({ stage, close }: PanelContext): Child {
  const selector =
    '[data-spilled]:is([data-action=undo], [data-action=redo], [data-action=hint], [data-action=computer], .speaker)';
  const standIns = [...stage.board.querySelectorAll<HTMLButtonElement>(selector)].map((tool) => {
    const run = (): void => {
      close();
      tool.click();
    };
    const attributes = {
      'data-do': tool.dataset.action,
      disabled: tool.disabled,
      'aria-pressed': tool.getAttribute('aria-pressed') ?? false,
    };
    const label = h('strong', '', tool.getAttribute('aria-label') ?? tool.textContent);
    return button(attributes, run, tool.firstChild?.cloneNode(true), h('span', '', label));
  });
  return standIns.length > 0 && h('div', 'menu', ...standIns);
}

export function menuPanel(context: PanelContext): Panel {
  const { words, preferences, frame, close } = context;
  const suits =
    preferences.controls.includes('suits') && withTooltips(words, suitButtons(context, frame.progress.suits));
  if (suits) suits.addEventListener('click', close, { capture: true });
  const group = (name: 'play' | 'learn' | 'settings', items: Item[], ...extras: Child[]): Child => {
    const heading = words.say(`menu.${name}`);
    const list = h('div', 'menu', ...buttonsFor(context, items), ...extras);
    return list.childElementCount > 0 && h('section', { 'aria-label': heading }, h('h3', '', heading), list);
  };
  const groups = h('div', 'groups', group('play', PLAY, suits), group('learn', LEARN), group('settings', SETTINGS));
  return { title: words.say('menu'), content: [spilled(context), groups, h('slot', { name: 'menu' })] };
}

export function computerPanel(context: PanelContext): Panel {
  return {
    title: context.words.say('computer'),
    content: [h('div', 'menu explained', ...buttonsFor(context, HELP))],
  };
}
