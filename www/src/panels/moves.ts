/** The moves of the game under review, deal by deal, with the player's other tries where they branch off. */

import type { DescribedMove, Report, Try } from '#solver';
import { suitOf } from '../card.ts';
import { costInWords } from '../coach/coach-view.ts';
import { read } from '../coach/description.ts';
import { moveInWords, shortCard } from '../coach/remarks.ts';
import { button, type Child, h } from '../dom.ts';
import { chanceText } from '../language/numbers.ts';
import type { Words } from '../language/words.ts';
import type { Action } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import { onTable } from './widgets.ts';

function inBrief(words: Words, play: DescribedMove): Child {
  const { card, to } = play;
  if (!card) return h('span', '', words.say('stage.deal'));
  const name = h('b', { 'data-suit': suitOf(card) }, shortCard(words, card));
  return h('span', { dir: 'ltr' }, name, '→', h('b', 'number', String(to)));
}

function listOf(context: PanelContext, { chances, judgement }: Report): Child[] {
  const { words, frame } = context;
  const { line = [], mistakes = [], tries = [] } = judgement ?? {};
  const entry = (attributes: Record<string, string | boolean>, action: Action, ...content: Child[]): HTMLElement =>
    button(attributes, onTable(context, action), ...content);
  const odds = (chance?: number | null): string => (typeof chance === 'number' ? chanceText(words, chance) : '…');
  const tryEntry = ({ line: number, first, length, chance }: Try): HTMLElement => {
    const text = words.say('moves.try', { count: length, chance: odds(chance) });
    const attributes = { 'data-do': 'try', 'aria-label': `${moveInWords(words, first)}. ${text}` };
    return entry(attributes, { kind: 'takeLine', line: number }, inBrief(words, first), h('small', '', text));
  };
  const triesAt = (place: number): HTMLElement[] => tries.filter(({ fork }) => fork === place).map(tryEntry);

  const groups: HTMLElement[][] = [[]];
  let scored = 0;
  line.forEach(({ play, isComputers }, place) => {
    if (play.card) scored += 1;
    const rank = mistakes.findIndex(({ step }) => step === place);
    // A mistake is studied from just before it.
    const cursor = rank < 0 ? place + 1 : place;
    const spoken = [
      play.card && words.say('timeline.place', { move: scored }),
      moveInWords(words, play),
      words.say('coach.chance', { chance: odds(chances[place + 1]) }),
      rank >= 0 && words.say('moves.mistake', { place: rank + 1 }),
      isComputers && words.say('computer.name'),
    ];
    const attributes = {
      'data-do': 'move',
      'data-computers': isComputers,
      'aria-current':
        frame.progress.cursor === cursor && (rank >= 0 || mistakes.every(({ step }) => step !== cursor)) && 'true',
      'aria-label': spoken.filter(Boolean).join('. '),
    };
    const mark = rank < 0 ? h('small', '', play.card ? String(scored) : '') : h('b', 'pin', String(rank + 1));
    const mistake = mistakes[rank];
    const chance = mistake ? h('b', '', costInWords(words, mistake)) : h('small', '', odds(chances[place + 1]));
    groups
      .at(-1)
      ?.push(...triesAt(place), entry(attributes, { kind: 'goTo', cursor }, mark, inBrief(words, play), chance));
    if (!play.card) groups.push([]);
  });
  groups.at(-1)?.push(...triesAt(line.length));
  return groups.map((entries, deals) => {
    const heading = deals === 0 ? words.say('moves.opening') : words.say('moves.afterDeal', { deal: deals });
    return entries.length > 0 && h('section', '', h('h3', '', heading), h('div', 'move-list', ...entries));
  });
}

export function movesPanel(context: PanelContext): Panel {
  const { words, frame, stage } = context;
  const report = frame.mode.kind === 'reviewing' ? read(frame.mode.report) : null;
  requestAnimationFrame(() =>
    stage.root.querySelector('.move-list [aria-current]')?.scrollIntoView({ block: 'nearest' }),
  );
  return {
    title: words.say('moves.list'),
    content: [h('p', 'quiet', words.say('moves.about')), ...(report ? listOf(context, report) : [])],
  };
}
