/** The elements that every view builds on. */

import { h } from '../dom.ts';
import type { Stage } from '../view.ts';

export function buildStage(shadow: ShadowRoot, signal: AbortSignal): Stage {
  const tableau = h('div', 'tableau');
  const foundations = h('div', { class: 'foundations', role: 'img' });
  const stock = h('button', { class: 'stock', type: 'button', part: 'stock', 'data-action': 'deal' });
  const messages = h('div', { class: 'messages', part: 'message', hidden: true });
  const logo = h('div', 'logo', h('slot', { name: 'logo' }));
  const board = h('div', { class: 'board', part: 'table' }, messages, logo, tableau, foundations, stock);
  const root = h('div', { class: 'root', role: 'group', tabindex: -1 }, board);
  shadow.append(root);
  signal.addEventListener('abort', () => root.remove());
  return { shadow, root, board, tableau, stock, foundations, messages };
}
