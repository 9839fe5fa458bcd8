/** Loads something as soon as the player is waiting for it, and then tells them if that fails. */
import type { Lazy } from '../lazy.ts';
import type { FirstContext, Frame, PageIntent, View } from '../view.ts';

export function loadOnDemand(
  { dispatch }: FirstContext,
  lazy: Lazy<unknown>,
  isAwaited: (frame: Frame) => boolean,
): View {
  let wasAwaited = false;
  const load = (): void => {
    lazy.get().catch((cause) => dispatch({ page: { kind: 'failed', cause, retry: { page: { kind: 'retry' } } } }));
  };
  return {
    draw(frame: Frame): void {
      const isNeeded = !lazy.value && isAwaited(frame);
      if (isNeeded && !wasAwaited) load();
      wasAwaited = isNeeded;
    },
    hear({ kind }: PageIntent): void {
      if (kind === 'retry' && wasAwaited) load();
    },
  };
}
