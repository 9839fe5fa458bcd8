import type { Frame, Notice } from '#game';

/** Whether any of these things happened since the frame before. */
export function happened({ notices }: Frame, ...kinds: Notice['kind'][]): boolean {
  return notices.some(({ kind }: Notice): boolean => kinds.includes(kind));
}
