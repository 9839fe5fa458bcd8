/** The event `spider-playing`, by which a portal knows when a player is at play. */

import type { Notice } from '#game';
import { type Action, type Context, type Frame, happened, type PageIntent, showsOwnGame, type View } from '../view.ts';

const INPUT: Notice['kind'][] = ['played', 'undone', 'pointed'];

/** `missed` is what happened before this script came. */
export function tellPlaying({ stage, signal }: Context, missed: Notice[]): View {
  let hasInput = missed.some(({ kind }) => INPUT.includes(kind));
  let [isLive, wasPlaying] = [false, false];
  const tell = (): void => {
    // A panel, a pause and a break each make the table inert.
    const playing = hasInput && isLive && !stage.board.inert && !signal.aborted;
    if (playing === wasPlaying) return;
    wasPlaying = playing;
    const event = new CustomEvent('spider-playing', { detail: { playing }, bubbles: true, composed: true });
    stage.shadow.host.dispatchEvent(event);
  };
  // Not at once, since a menu closes just before what was chosen in it, which may be a pause or a break.
  const tellSoon = (): void => queueMicrotask(tell);
  signal.addEventListener('abort', tell);
  return {
    overhear(action: Action): void {
      if (typeof action === 'string') return;
      const { kind } = 'page' in action ? action.page : action;
      if (kind !== 'press' && kind !== 'key' && kind !== 'leaving') return;
      hasInput = kind !== 'leaving';
      tell();
    },
    hear({ kind }: PageIntent): void {
      if (kind === 'cover') tellSoon();
    },
    draw(frame: Frame): void {
      const { progress } = frame;
      if (happened(frame, 'started')) hasInput = false;
      const isInput = happened(frame, ...INPUT);
      hasInput ||= isInput;
      isLive = showsOwnGame(frame) && progress.status === 'playing' && !progress.isOver;
      if (isInput) tell();
      else tellSoon();
    },
  };
}
