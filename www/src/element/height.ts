/**
 * Gives the element a height. `height: 100%` fills a box that has one, but a box that flex or grid has stretched around an
 * article counts as having one too. CSS cannot tell the two apart, so this tries whether the box grows with the game.
 */

import { adoptStyles, h } from '../dom.ts';

export function keepHeight(host: HTMLElement, shadow: ShadowRoot, signal: AbortSignal): void {
  const sizer = shadow.appendChild(h('div', 'default-size'));
  const ownHeight = adoptStyles(shadow, ':host{height:auto;align-self:start}', signal);
  const growsWith = (extra: number): boolean => {
    const before = host.offsetHeight;
    sizer.style.paddingTop = `${extra}px`;
    const after = host.offsetHeight;
    sizer.style.paddingTop = '';
    return after !== before;
  };
  const decide = (): void => {
    ownHeight.disabled = true;
    // A box that something else has stretched is filled only if that fits the window.
    ownHeight.disabled = !(growsWith(2) || (host.offsetHeight > innerHeight && growsWith(host.offsetHeight)));
  };
  let request = 0;
  const boxes = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    // Not at once, since a change of size inside an observer is reported as an error.
    request = requestAnimationFrame(decide);
  });
  decide();
  for (const box of [host, host.parentElement]) if (box) boxes.observe(box);
  signal.addEventListener('abort', () => {
    boxes.disconnect();
    cancelAnimationFrame(request);
    sizer.remove();
  });
}
