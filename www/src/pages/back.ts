/**
 * On the standalone page, Back closes a panel, a pause or a bar such as the timeline. The first of them adds an entry to the history, which later ones use again:
 * taking it away on closing would race with whatever the player does next.
 */

export function closePanelsOnBack(element: Element): void {
  const root = element.shadowRoot?.querySelector('.root');
  const closer = (): HTMLElement | null | undefined =>
    root?.querySelector('.sheet-head .close') ?? root?.querySelector('[data-do=resume], .dock .tool:last-child');
  let isOnExtraEntry = history.state === 'panel';
  let address = location.href;
  const note = (): void => {
    // A review that a link has opened is not the player's doing.
    if (closer() && navigator.userActivation?.hasBeenActive !== false && history.state !== 'panel') {
      history.replaceState('table', '');
      history.pushState('panel', '');
    }
    [isOnExtraEntry, address] = [history.state === 'panel', location.href];
  };
  if (root) new MutationObserver(note).observe(root, { childList: true, attributeFilter: ['data-dock'] });
  const cover = root?.querySelector('.cover');
  if (cover) new MutationObserver(note).observe(cover, { childList: true });
  element.addEventListener('spider-start', note);
  addEventListener('popstate', ({ state }) => {
    if (state === 'table' && isOnExtraEntry) {
      // The entry below may still hold a link that the player has moved on from.
      history.replaceState(state, '', address);
      if (closer()) closer()?.click();
      else history.back();
    }
    isOnExtraEntry = state === 'panel';
  });
}
