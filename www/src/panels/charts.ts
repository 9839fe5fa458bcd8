/** Small charts, each with a caption that says what it shows. */

import { type Child, h, svg } from '../dom.ts';

export function chart(caption: string, className: string, ...shapes: Child[]): HTMLElement {
  return h(
    'figure',
    '',
    svg(
      'svg',
      { viewBox: '0 0 300 60', preserveAspectRatio: 'none', class: className, 'aria-hidden': 'true' },
      ...shapes,
    ),
    h('figcaption', 'quiet', caption),
  );
}

/** Of values from 0 to 1. */
export function lineChart(caption: string, values: number[]): HTMLElement {
  const line = values.map((value, index) => `${(index * 300) / (values.length - 1)} ${58 - value * 56}`).join('L');
  return chart(
    caption,
    'trend',
    svg('path', { d: `M0 60L${line}V60z`, class: 'under' }),
    svg('path', { d: 'M0 2H300M0 30H300', class: 'rule' }),
    svg('path', { d: `M${line}` }),
  );
}
