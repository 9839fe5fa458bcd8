/** The view of a review that sees only what the player saw. */

import type { Progress } from '#game';
import type { Judgement, Mistake, Report } from '#solver';
import { button, type Child, h, setAttribute, setChildren } from '../dom.ts';
import { percentText } from '../language/numbers.ts';
import type { Words } from '../language/words.ts';
import type { Context } from '../view.ts';
import { drawGraph } from './graph.ts';
import { faultInWords, gainsInWords, moveInWords } from './remarks.ts';
import type { ReviewParts } from './review-parts.ts';

function points({ locale }: Words, share: number, style: 'percent' | 'decimal' = 'percent'): string {
  const options = {
    style,
    signDisplay: 'exceptZero',
    maximumFractionDigits: Math.abs(share) < 0.0095 ? 1 : 0,
  } as const;
  return (style === 'percent' ? share : share * 100).toLocaleString(locale ?? 'en', options).replace('-', '−');
}

function summary(words: Words, { accuracy, mistakes }: Judgement): Child[] {
  const { say } = words;
  return [
    h(
      'span',
      'judgement',
      h('strong', '', say('coach.accuracy', { accuracy })),
      ' ',
      h('span', { 'data-key': 'decision' }, say('coach.key.decisions')),
      ' ',
      h('span', { 'data-key': 'luck' }, say('coach.key.luck')),
    ),
    ' ',
    h('span', '', mistakes.length > 0 ? say('coach.choose', { count: mistakes.length }) : say('coach.faultless')),
  ];
}

function mistakeText(words: Words, mistake: Mistake): Child[] {
  const [played, better, { fault }, { gains }] = [mistake.played[0], mistake.better.moves[0], mistake, mistake.better];
  const moves = played && better && { played: moveInWords(words, played), better: moveInWords(words, better) };
  return [
    h('strong', '', faultInWords(words, fault)),
    ' ',
    h('span', '', words.say('coach.better', { payoff: gainsInWords(words, gains) })),
    moves && h('span', 'offstage', ` ${words.say('coach.moves', moves)}`),
  ];
}

export function mistakeAt(report: Report | null, cursor: number): Mistake | undefined {
  return report?.judgement?.mistakes.find(({ step }) => step === cursor);
}

export function drawReport({ words, dispatch }: Context, parts: ReviewParts, report: Report | null): void {
  const chip = ({ step, moves, cost }: Mistake, place: number): HTMLElement => {
    const values = { place: place + 1, move: moves, points: points(words, -cost, 'decimal') };
    return button(
      { 'data-do': 'mistake', 'data-step': step, title: words.say('coach.mistake', values) },
      () => dispatch({ kind: 'goTo', cursor: step }),
      h('b', 'pin', String(place + 1)),
      ` ${points(words, -cost)}`,
    );
  };
  setChildren(parts.track, ...(report ? drawGraph(report, Number(parts.slider.max)) : []));
  setChildren(parts.extras, ...(report?.judgement?.mistakes ?? []).map(chip));
  setAttribute(parts.text, 'aria-busy', String(!report?.judgement));
}

export function drawCoachPlace(
  { words }: Context,
  parts: ReviewParts,
  report: Report | null,
  progress: Progress,
): void {
  const { say } = words;
  const [chance, mistake] = [report?.chances[progress.cursor], mistakeAt(report, progress.cursor)];
  const place = say('timeline.place', { move: progress.moves });
  const odds =
    chance !== undefined &&
    (mistake
      ? say('coach.fell', { from: percentText(words, chance), to: percentText(words, chance - mistake.cost) })
      : say('coach.chance', { chance: percentText(words, chance) }));
  setChildren(parts.place, place, odds && h('small', '', ` ${odds}`));
  setAttribute(parts.slider, 'aria-valuetext', odds ? `${place}: ${odds}` : place);
  for (const chip of parts.extras.children)
    setAttribute(chip, 'aria-pressed', String(chip.getAttribute('data-step') === String(progress.cursor)));

  const { judgement } = report ?? {};
  if (mistake) parts.say(mistake.step, mistakeText(words, mistake));
  else parts.say(judgement ? 'summary' : 'thinking', judgement ? summary(words, judgement) : [say('coach.thinking')]);
}
