/** Gives each element that names no `storage-key` one that no other on the page is using. */

interface Holder {
  element: Element;
  /** Stops its game, which releases its key. */
  stop: () => void;
}

const holders = new Map<string, Holder>();

export function claimKey(holder: Holder, preferred: string | undefined): string {
  // A page that renders itself again adds the new element before the old one has noticed that it is gone.
  for (const { element, stop } of holders.values()) if (!element.isConnected) stop();
  const base = holder.element.id ? `#${holder.element.id}` : 'default';
  let key = preferred ?? base;
  for (let number = 2; holders.has(key); number += 1) key = `${base}-${number}`;
  holders.set(key, holder);
  return key;
}

export function releaseKey(element: Element): void {
  for (const [key, holder] of holders) if (holder.element === element) holders.delete(key);
}
