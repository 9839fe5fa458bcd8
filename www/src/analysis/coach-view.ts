/** The view of a review that sees only what the player saw. */

import type { Progress } from '#game';
import type { Judgement, Lesson, Report } from '#solver';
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

function summary(words: Words, { accuracy, luck, givenUp, lessons }: Judgement): Child[] {
  const { say } = words;
  return [
    h(
      'span',
      'judgement',
      h('strong', '', say('coach.accuracy', { accuracy })),
      ' ',
      h('span', { 'data-key': 'decision' }, say('coach.decisions', { points: points(words, -givenUp) })),
      ' ',
      h('span', { 'data-key': 'luck' }, say('coach.luck', { points: points(words, luck) })),
    ),
    ' ',
    h('span', '', lessons.length > 0 ? say('coach.choose', { count: lessons.length }) : say('coach.faultless')),
  ];
}

function lessonText(words: Words, { fault, gains, played: [played], better: [better] }: Lesson): Child[] {
  const moves = played && better && { played: moveInWords(words, played), better: moveInWords(words, better) };
  return [
    h('strong', '', faultInWords(words, fault)),
    ' ',
    h('span', '', words.say('coach.better', { payoff: gainsInWords(words, gains) })),
    moves && h('span', 'offstage', ` ${words.say('coach.moves', moves)}`),
  ];
}

export function lessonAt(report: Report | undefined, cursor: number): Lesson | undefined {
  return report?.judgement?.lessons.find(({ step }) => step === cursor);
}

export function drawReport({ words, dispatch }: Context, parts: ReviewParts, report: Report | undefined): void {
  const chip = ({ step, moves, cost }: Lesson, place: number): HTMLElement => {
    const values = { place: place + 1, move: moves, points: points(words, -cost, 'decimal') };
    return button(
      { 'data-do': 'mistake', 'data-step': step, title: words.say('coach.mistake', values) },
      () => dispatch({ kind: 'goTo', cursor: step }),
      h('b', 'pin', String(place + 1)),
      ` ${points(words, -cost)}`,
    );
  };
  setChildren(parts.track, ...(report ? drawGraph(report, Number(parts.slider.max)) : []));
  setChildren(parts.extras, ...(report?.judgement?.lessons ?? []).map(chip));
  setAttribute(parts.text, 'aria-busy', String(!report?.judgement));
}

export function drawCoachPlace(
  { words }: Context,
  parts: ReviewParts,
  report: Report | undefined,
  progress: Progress,
): void {
  const { say } = words;
  const [chance, lesson] = [report?.chances[progress.cursor], lessonAt(report, progress.cursor)];
  const place = say('timeline.place', { move: progress.moves });
  const odds =
    chance !== undefined &&
    (lesson
      ? say('coach.fell', { from: percentText(words, chance), to: percentText(words, chance - lesson.cost) })
      : say('coach.chance', { chance: percentText(words, chance) }));
  setChildren(parts.place, place, odds && h('small', '', ` ${odds}`));
  setAttribute(parts.slider, 'aria-valuetext', odds ? `${place}: ${odds}` : place);
  for (const chip of parts.extras.children)
    setAttribute(chip, 'aria-pressed', String(chip.getAttribute('data-step') === String(progress.cursor)));

  const { judgement } = report ?? {};
  if (lesson) parts.say(lesson, lessonText(words, lesson));
  else parts.say(judgement ?? 'thinking', judgement ? summary(words, judgement) : [say('coach.thinking')]);
}
