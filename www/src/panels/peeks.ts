/** What is asked before the solver shows something that comes from hidden cards. */

import { button, h } from '../dom.ts';
import type { Panel, PanelContext } from './panel.ts';
import { tableButton } from './widgets.ts';

export function peekPanel(context: PanelContext): Panel {
  const { say } = context.words;
  const choices = h(
    'div',
    'choices',
    tableButton(context, 'peek.confirm', 'peek', true),
    button('pill', context.close, say('cancel')),
  );
  return { title: say('peek'), content: [h('p', '', say('peek.about')), choices] };
}

export function showPanel(context: PanelContext): Panel {
  const { say } = context.words;
  const here = context.frame.progress.canCheck && tableButton(context, 'show-here', 'show-here', true);
  const choices = h('div', 'choices', here, tableButton(context, 'show-start', 'show-start'));
  return { title: say('show'), content: [h('p', '', `${say('show.about')} ${say('peeks')}`), choices] };
}
