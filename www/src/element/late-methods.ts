/** The work behind the element's methods that need the later script. */

import type { ShownPlan } from '#game';
import type { HintResult, PanelName, Verdict } from '../api.d.ts';
import { read } from '../coach/description.ts';
import { reasonFor, reasonForNone } from '../coach/hints.ts';
import { JOINER } from '../coach/remarks.ts';
import type { Words } from '../language/words.ts';
import type { Loop } from '../loop/loop.ts';
import { type Action, type Context, type Frame, happened, type View } from '../view.ts';
import type { Gate } from './gate.ts';

const ACTIVITIES = ['practice', 'lesson', 'puzzles'] as const;
const PANELS = ['menu', 'games', 'daily', 'stats', 'settings', 'help', 'data', 'seed'] as const;

/** It gives the game nothing more to do. */
export function openFor(gate: Gate, name: PanelName): Action {
  const [kind, panel] = [ACTIVITIES.find((one) => one === name), PANELS.find((one) => one === name)];
  if (!kind && !panel && name !== 'review')
    throw new Error(`the name must be one of ${[...PANELS, 'review', ...ACTIVITIES].join(', ')}`);
  const opening: Action = panel ? { page: { kind: 'panel', name: panel } } : kind ? { page: { kind } } : 'review';
  if (!panel) gate.overrule();
  gate.afterBreak(['sync', { page: { kind: 'closePanel' } }, opening]);
  return 'sync';
}

/** What a view that watches the loop finds, unless a download fails or the game stops first. */
export function awaited<T>(
  { signal }: Context,
  loop: Loop,
  watch: (resolve: (value: T) => void, reject: (cause: unknown) => void) => View,
): Promise<T> {
  const waiting = new AbortController();
  return new Promise<T>((resolve, reject) => {
    const failure: View = { hear: (intent) => intent.kind === 'failed' && reject(intent.cause) };
    loop.add([watch(resolve, reject), failure], waiting.signal);
    signal.addEventListener('abort', () => reject(new Error('the game has stopped')), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

function resultOf(words: Words, plan: ShownPlan): HintResult {
  const [advice, { step }] = [read(plan.advice), plan];
  const moves = advice.moves
    .slice(
      step,
      advice.stops.find((stop) => stop > step),
    )
    .map(({ text }) => text);
  return { move: moves[0] ?? null, reason: reasonFor(words, advice).replaceAll(JOINER, ''), plan: moves };
}

/** The next hint that a frame brings. */
export function nextHint(context: Context, loop: Loop): Promise<HintResult> {
  const { words } = context;
  return awaited(context, loop, (resolve) => ({
    draw(frame: Frame): void {
      if (frame.plan && happened(frame, 'pointed')) resolve(resultOf(words, frame.plan));
      for (const notice of frame.notices)
        if (notice.kind === 'noHint') resolve({ move: null, reason: reasonForNone(words, notice), plan: [] });
    },
  }));
}

/** The answer to the check that has been asked for. */
export function nextVerdict(context: Context, loop: Loop): Promise<Verdict> {
  return awaited(context, loop, (resolve, reject) => ({
    draw({ notices, asks }: Frame): void {
      for (const notice of notices) if (notice.kind === 'checked') resolve(notice.finding);
      if (!asks.some(({ question }) => question === 'check')) reject(new Error('the check was cancelled'));
    },
  }));
}
