/** Marks a box while there is more to scroll to, since phones show no scroll bar. */

import { setAttribute } from '../dom.ts';

/** Less than this is only padding. */
const SLACK = 18;

/** Gives the way to stop. */
export function showScrolling(box: HTMLElement): () => void {
  const mark = (): void => {
    const down = box.scrollHeight - box.clientHeight - box.scrollTop;
    const across = box.scrollWidth - box.clientWidth - Math.abs(box.scrollLeft);
    setAttribute(box, 'data-more', Math.max(down, across) > SLACK);
  };
  const sizes = new ResizeObserver(mark);
  const watch = (): void => {
    sizes.disconnect();
    for (const node of [box, ...box.children]) sizes.observe(node);
  };
  const content = new MutationObserver(watch);
  content.observe(box, { childList: true });
  box.addEventListener('scroll', mark, { passive: true });
  watch();
  return () => {
    sizes.disconnect();
    content.disconnect();
  };
}
