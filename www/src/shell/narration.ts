/** Puts what happened into words: on the table where the player needs them, else for screen readers. */

import type { Ending, Notice } from '#game';
import type { TextKey } from '../language/catalogue.ts';
import { listText } from '../language/lists.ts';
import type { Words } from '../language/words.ts';
import { type Action, type Context, type Frame, happened, tell, type View } from '../view.ts';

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
    const isJump = frame.notices.filter(({ kind }) => kind === 'played').length > 1 && !happened(frame, 'shifted');
    const notices = frame.notices.filter(({ kind }) => !isJump || !['dealt', 'turned', 'finished'].includes(kind));
    const spoken = new Set(notices.map((notice) => describe(words, { ...frame, notices }, notice)).filter(Boolean));
    if (spoken.size > 0) dispatch({ page: { kind: 'speak', text: [...spoken].join(' ') } });
    for (const notice of notices) {
      const action = show(words, notice);
      if (action) dispatch(action);
    }
  }
}

function describe(words: Words, frame: Frame, notice: Notice): string {
  const { progress, ending, offer } = frame;
  const { say } = words;
  switch (notice.kind) {
    case 'started': {
      const started = notice.fresh && say('said.started', { game: words.game(progress.game), count: progress.suits });
      return [started, offer && offer !== 'rescued' && say(offer === 'left' ? offer : `offer.${offer}`)]
        .filter(Boolean)
        .join(' ');
    }
    case 'shifted':
      return say('said.moved', { cards: words.run(notice.card, notice.count), column: notice.column });
    case 'played':
      return happened(frame, 'shifted', 'dealt') ? '' : say('said.redone');
    case 'dealt': {
      const cards = listText(
        words,
        notice.cards.map((card) => words.card(card)),
        'narrow',
      );
      return `${say('said.dealt', { cards })} ${say('said.dealsLeft', { count: progress.dealsLeft })}`;
    }
    case 'turned':
      return say('said.turned', { card: words.card(notice.card), column: notice.column });
    case 'finished':
      return say('said.finished', { suit: words.suit(notice.suit) });
    case 'undone':
      return say('said.undone', { count: notice.count });
    case 'selected':
      return say('said.selected', { cards: words.run(notice.card, notice.count) });
    case 'found': {
      const places = say(notice.targets.length > 0 ? 'said.targets' : 'said.noTargets', {
        card: words.card(notice.card),
        columns: listText(words, notice.targets),
      });
      return `${say('said.found', { columns: listText(words, notice.columns) })} ${places}`;
    }
    case 'deselected':
      return say('said.deselected');
    case 'won':
      return progress.credit === 'borrowed' ? '' : say('won.title');
    case 'lost':
      return ending && ending !== 'won' ? say(WHY_LOST[ending]) : '';
    case 'storage':
      return say(`storage.${notice.problem}`);
    default:
      return '';
  }
}

function show({ say }: Words, notice: Notice): Action | undefined {
  const lasting = (text: string): Action => tell(text, { isLasting: true });
  switch (notice.kind) {
    case 'refused':
      return tell(say(`why.${notice.why}`, { column: notice.column }), { namesColumns: notice.why === 'emptyColumn' });
    case 'askBeforeDeal':
      return tell(say('ask.deal'), { buttons: [{ label: say('ask.dealAnyway'), action: 'deal' }] });
    case 'askBeforePeek':
      return { page: { kind: 'panel', name: 'peek' } };
    case 'storage':
      // The other two stay for as long as they are true.
      return notice.problem === 'damaged' || notice.problem === 'newer'
        ? lasting(say(`storage.${notice.problem}`))
        : undefined;
    case 'evicted':
      return lasting(say('storage.evicted', { count: notice.count }));
    case 'badOption':
      // Only the owner can have got that wrong.
      if (notice.refusal.blame === 'defaults') return undefined;
      return lasting(
        say(notice.refusal.blame === 'seed' ? 'error.seed' : 'error.option', { name: notice.refusal.blame }),
      );
    case 'badLink':
      return lasting(say(`link.${notice.problem}`));
    default:
      return undefined;
  }
}
