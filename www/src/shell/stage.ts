/** The elements that every view builds on. */

import { h } from '../dom.ts';
import type { Stage } from '../view.ts';

export function buildStage(shadow: ShadowRoot): Stage {
  const tableau = h('div', 'tableau');
  const foundations = h('div', { class: 'foundations', role: 'img' });
  const stock = h('button', { class: 'stock', type: 'button', part: 'stock', 'data-action': 'deal' });
  const messages = h('div', { class: 'messages', part: 'message', hidden: true });
  const board = h('div', { class: 'board', part: 'table' }, tableau, foundations, stock, messages);
  const root = h('div', { class: 'root', role: 'group', tabindex: -1 }, board);
  shadow.replaceChildren(h('div', 'default-size'), root);
  return { shadow, root, board, tableau, stock, foundations, messages };
}
