/** Keeps the keyboard in the game: calls `refocus` if `change` removes, hides or disables what had the focus. */
export function keepingFocus(shadow: ShadowRoot, change: () => void, refocus: () => void): void {
  const before = shadow.activeElement;
  change();
  const after = shadow.activeElement;
  if (before && (!after || (after === before && before.closest(':disabled,[hidden]')))) refocus();
}
