/** Gives each element that names no `storage-key` one that no other on the page is using. */

const taken = new Set<string>();

export function claimKey(preferred: string | undefined, id: string): string {
  const base = id ? `#${id}` : 'default';
  let key = preferred ?? base;
  for (let number = 2; taken.has(key); number += 1) key = `${base}-${number}`;
  taken.add(key);
  return key;
}

export function releaseKey(key: string | undefined): void {
  if (key) taken.delete(key);
}
