/** The view of a review that sees only what the player saw. */

import type { Progress } from '#game';
import type { Judgement, Mistake, Report } from '#solver';
import { button, type Child, h, setAttribute, setChildren } from '../dom.ts';
import { chanceText } from '../language/numbers.ts';
import type { Words } from '../language/words.ts';
import type { Context } from '../view.ts';
import { mistakeAt } from './description.ts';
import { faultInWords } from './faults.ts';
import { drawGraph } from './graph.ts';
import { ideaInWords, moveInWords } from './remarks.ts';
import type { ReviewParts } from './review-parts.ts';

function points({ locale }: Words, share: number, style: 'percent' | 'decimal' = 'percent'): string {
  const options = {
    style,
    signDisplay: 'exceptZero',
    maximumFractionDigits: Math.abs(share) < 0.0095 ? 1 : 0,
  } as const;
  return (style === 'percent' ? share : share * 100).toLocaleString(locale ?? 'en', options).replace('-', '−');
}

/** The fall between the two chances as they are shown, so that the figures add up. */
export function costInWords(words: Words, { cost, endings: [played, better] }: Mistake, style?: 'decimal'): string {
  const shown = Math.round(100 * better.chance) - Math.round(100 * played.chance);
  return points(words, -(shown > 0 ? shown / 100 : cost), style);
}

function summary(words: Words, { accuracy, mistakes }: Judgement, hasLuck: boolean): Child[] {
  const { say } = words;
  return [
    h(
      'span',
      'judgement',
      h('strong', '', say('coach.accuracy', { accuracy })),
      ' ',
      h('span', { 'data-key': 'decision' }, say('coach.key.decisions')),
      ' ',
      hasLuck && h('span', { 'data-key': 'luck' }, say('coach.key.luck')),
    ),
    ' ',
    h('span', '', mistakes.length > 0 ? say('coach.choose', { count: mistakes.length }) : say('coach.faultless')),
  ];
}

/** The faults speak to the one who made them, and so are not for a friend's game. */
export function blameInWords(words: Words, { fault }: Mistake, { isFriends }: Report): string {
  return isFriends ? words.say('coach.friend') : faultInWords(words, fault);
}

function mistakeText(words: Words, mistake: Mistake, report: Report): Child[] {
  const [played, better] = [mistake.played[0], mistake.better.moves[0]];
  const moves = played && better && { played: moveInWords(words, played), better: moveInWords(words, better) };
  return [
    // A win opens on a mistake, and would otherwise not show it.
    h('small', 'accuracy', words.say('coach.accuracy', { accuracy: report.judgement?.accuracy ?? 0 })),
    ' ',
    h('strong', '', blameInWords(words, mistake, report)),
    ' ',
    h('span', '', words.say('coach.better', { payoff: ideaInWords(words, mistake.better) })),
    moves && h('span', 'offstage', ` ${words.say('coach.moves', moves)}`),
  ];
}

export function drawReport({ words, dispatch }: Context, parts: ReviewParts, report: Report | null): void {
  const goTo = (cursor: number): unknown => dispatch({ kind: 'goTo', cursor });
  const chip = (mistake: Mistake, place: number): HTMLElement => {
    const { step, moves } = mistake;
    const values = { place: place + 1, move: moves, points: costInWords(words, mistake, 'decimal') };
    return button(
      { 'data-do': 'mistake', 'data-step': step, title: words.say('coach.mistake', values) },
      () => goTo(step),
      h('b', 'pin', String(place + 1)),
      ` ${costInWords(words, mistake)}`,
    );
  };
  setChildren(
    parts.track,
    ...(report ? drawGraph(report, Number(parts.slider.max), parts.track.clientWidth, goTo) : []),
  );
  const { mistakes = [], highlight = 0 } = report?.judgement ?? {};
  const hardest = { 'data-do': 'mistake', 'data-step': highlight };
  // The judgement never changes, and its buttons must not lose the focus as the graph fills in.
  if (!parts.extras.querySelector('[data-do=mistake]'))
    setChildren(
      parts.extras,
      ...mistakes.map(chip),
      mistakes.length === 0 &&
        highlight > 0 &&
        report?.chances[0] !== 0 &&
        button(hardest, () => goTo(highlight), words.say('coach.hardest')),
    );
  setAttribute(parts.text, 'aria-busy', String(!report?.judgement));
}

export function drawCoachPlace(
  { words }: Context,
  parts: ReviewParts,
  report: Report | null,
  progress: Progress,
): void {
  const { say } = words;
  const [chance, mistake] = [report?.chances[progress.cursor] ?? undefined, mistakeAt(report, progress.cursor)];
  const length = mistake?.played.filter(({ card }) => card).length ?? 0;
  const place =
    length > 1
      ? say('coach.span', { from: progress.moves + 1, to: progress.moves + length })
      : say('timeline.place', { move: progress.moves + length });
  const odds =
    chance !== undefined &&
    (mistake
      ? say('coach.fell', { from: chanceText(words, chance), to: chanceText(words, chance - mistake.cost) })
      : say('coach.chance', { chance: chanceText(words, chance) }));
  setChildren(parts.place, place, odds && h('small', '', ` ${odds}`));
  setAttribute(parts.slider, 'aria-valuetext', odds ? `${place}: ${odds}` : place);
  for (const chip of parts.extras.children)
    setAttribute(chip, 'aria-pressed', String(chip.getAttribute('data-step') === String(progress.cursor)));

  const isOpen = progress.kind === 'open';
  if (mistake && report) parts.say(mistake.step, mistakeText(words, mistake, report));
  // With every card in sight, a chance of 0 is a proof.
  else if (isOpen && report?.chances[0] === 0) parts.say('hopeless', [say('rescue.never')]);
  else if (report?.judgement) parts.say('summary', summary(words, report.judgement, !isOpen));
  else parts.say('thinking', [say('coach.thinking')]);
}
