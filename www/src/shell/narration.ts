/** Puts what happened into words for screen readers. */

import type { Ending, Notice } from '#game';
import type { TextKey } from '../language/catalogue.ts';
import { listText } from '../language/lists.ts';
import type { Words } from '../language/words.ts';
import { type Context, type Frame, happened, isJump, type View } from '../view.ts';
import { offerInWords } from './standing.ts';

export const WHY_LOST: Record<Exclude<Ending, 'won'>, TextKey> = {
  'no-moves': 'stuck.noMoves',
  'too-few-cards': 'why.tooFewCards',
  'no-way-to-win': 'stuck.hopeless',
};

export class Narration implements View {
  #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame): void {
    const { words, dispatch } = this.#context;
    // Going far along a line is one thing to say, not one for each move.
    const notices = frame.notices.filter(
      ({ kind }) => !isJump(frame) || !['dealt', 'turned', 'finished'].includes(kind),
    );
    const spoken = new Set(notices.map((notice) => describe(words, { ...frame, notices }, notice)).filter(Boolean));
    if (spoken.size > 0) dispatch({ page: { kind: 'speak', text: [...spoken].join(' ') } });
  }
}

function describe(words: Words, frame: Frame, notice: Notice): string {
  const { progress, ending } = frame;
  const { say } = words;
  switch (notice.kind) {
    case 'started': {
      const started = notice.fresh && say('said.started', { game: words.game(progress.game), count: progress.suits });
      return [started, offerInWords(words, frame)].filter(Boolean).join(' ');
    }
    case 'shifted':
      return say('said.moved', { cards: words.run(notice.card, notice.count), column: notice.column });
    case 'played':
      return happened(frame, 'shifted', 'dealt') ? '' : say('said.redone');
    case 'dealt': {
      const cards = listText(
        words,
        notice.cards.map((card) => words.card(card)()),
        'narrow',
      );
      return `${say('said.dealt', { cards })} ${say('said.dealsLeft', { count: progress.dealsLeft })}`;
    }
    case 'turned':
      return say('said.turned', { card: words.card(notice.card), column: notice.column });
    case 'finished':
      return `${say('said.finished', { suit: words.suit(notice.suit) })} ${frame.settings.score === 'on' ? say('bonus') : ''}`.trim();
    case 'undone':
      return say('said.undone', { count: notice.count });
    case 'selected':
      return say('said.selected', { cards: words.run(notice.card, notice.count) });
    case 'found': {
      const places = say(notice.targets.length > 0 ? 'said.targets' : 'said.noTargets', {
        card: words.card(notice.card),
        columns: listText(words, notice.targets),
      });
      const found = notice.columns.length > 0 ? 'said.found' : 'said.nothingFits';
      return `${say(found, { columns: listText(words, notice.columns) })} ${places}`;
    }
    case 'deselected':
      return say('said.deselected');
    case 'won':
      return progress.credit === 'borrowed' ? '' : say('won.title');
    case 'lost':
      return ending && ending !== 'won' ? say(WHY_LOST[ending]) : '';
    default:
      return '';
  }
}
