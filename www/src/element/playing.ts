/** The event `spider-playing`, by which a portal knows when a player is at play. */

import { type Action, type Frame, happened, showsOwnGame, type View } from '../view.ts';
import type { Emit } from './events.ts';

export function tellPlaying(emit: Emit, signal: AbortSignal): View {
  const covers = new Set<string>();
  let [hasInput, isLive, wasPlaying] = [false, false, false];
  const tell = (): void => {
    const playing = hasInput && isLive && covers.size === 0 && !signal.aborted;
    if (playing === wasPlaying) return;
    wasPlaying = playing;
    emit('spider-playing', { playing });
  };
  signal.addEventListener('abort', tell);
  return {
    overhear(action: Action): void {
      if (typeof action === 'string') return;
      const intent = 'page' in action ? action.page : action;
      if (intent.kind === 'cover') covers[intent.isOn ? 'add' : 'delete'](intent.by);
      if (/^(press|key|leaving)$/.test(intent.kind)) hasInput = intent.kind !== 'leaving';
      tell();
    },
    afterDraw(frame: Frame): void {
      const { progress } = frame;
      if (happened(frame, 'started')) hasInput = false;
      hasInput ||= happened(frame, 'played', 'undone', 'pointed');
      isLive = showsOwnGame(frame) && progress.status === 'playing' && !progress.isOver;
      tell();
    },
  };
}
