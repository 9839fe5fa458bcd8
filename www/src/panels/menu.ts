/** The menu. */

import { CONTROLS } from '#catalogue';
import type { Records } from '#records';
import { button, type Child, h, icon } from '../dom.ts';
import type { TextKey } from '../language/catalogue.ts';
import { dockTool } from '../shell/dock.ts';
import { jumpButtons } from '../shell/timeline.ts';
import { suitButtons } from '../shell/toolbar.ts';
import { withTooltips } from '../shell/tooltips.ts';
import { type Action, type Frame, type PanelName, showsOwnGame } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';

/** The keys that have a tip. */
type WithTip<Key> = Key extends `${infer Name}.tip` ? Name & TextKey : never;

/** It opens a panel or does something. A control of the same name can hide it. */
export interface MenuItem {
  name: WithTip<TextKey>;
  icon: string;
  panel?: PanelName;
  action?: Action;
  when?: (frame: Frame) => boolean;
}

/** The latest landmarks of the game, each one press away. The menu does not wait for the records module to find them. */
function wayBack(context: PanelContext): Child {
  const { frame, look, records, words, close } = context;
  const { key, isBegun } = frame.progress;
  if (!look.controls.includes('timeline') || !showsOwnGame(frame) || !isBegun) return undefined;
  const whole = dockTool(context, 'timeline', 'timeline');
  whole.addEventListener('click', close, { capture: true });
  const row = h('div', { class: 'quick', role: 'group', 'aria-label': words.say('timeline.goBack') }, whole);
  const addJumps = (loaded: Records): void => {
    const timeline = loaded.timeline(key);
    const jumps = jumpButtons(context, () => timeline, close);
    row.prepend(
      ...jumps.filter(([kind]) => timeline?.last.some(({ landmark }) => landmark === kind)).map(([, tool]) => tool),
    );
  };
  if (records.value) addJumps(records.value);
  // The timeline's own button tells of a failure.
  else records.get().then(addJumps, () => undefined);
  return row;
}

/** Another game, or this one again. */
function anotherGame(context: PanelContext): Child {
  const { look, frame, close } = context;
  const tools = [
    look.controls.includes('new') && dockTool(context, 'new', 'new'),
    look.controls.includes('restart') && frame.mode.kind !== 'exercising' && dockTool(context, 'restart', 'restart'),
    look.controls.includes('suits') && withTooltips(context.words, suitButtons(context, frame.progress.suits)),
  ];
  const row = h('div', 'quick', ...tools);
  row.addEventListener('click', ({ target }) => target !== row && close(), { capture: true });
  return row.childElementCount > 0 && row;
}

export function menuPanel(context: PanelContext, items: MenuItem[]): Panel {
  const { words, look, frame } = context;
  const item = ({ name, icon: path, panel, action, when }: MenuItem): Child => {
    const run = (): void => {
      if (panel) context.dispatch({ page: { kind: 'panel', name: panel } });
      else context.close();
      if (action) context.dispatch(action);
    };
    const isHidden = CONTROLS.some((control) => control === name && !look.controls.includes(control));
    const text = h('span', '', h('strong', '', words.say(name)), h('small', 'quiet', words.say(`${name}.tip`)));
    return !isHidden && (when?.(frame) ?? true) && button({ 'data-do': name }, run, icon(path), text);
  };
  return {
    title: words.say('menu'),
    content: [
      anotherGame(context),
      wayBack(context),
      h('div', 'menu', ...items.map(item)),
      h('slot', { name: 'menu' }),
    ],
  };
}
