/** Puts what happened into words: on the table where the player needs them, else for screen readers. */

import type { Frame, Notice } from '#game';
import type { Game } from '../game.ts';
import { happened } from '../notices.ts';

export function narrate(game: Game, frame: Frame): void {
  const { toast } = game.shell;
  if (happened(frame, 'started', 'played', 'undone')) toast.outdate();
  const spoken = frame.notices.map((notice: Notice): string => describe(game, frame, notice)).filter(Boolean);
  if (spoken.length > 0) toast.speak(spoken.join(' '));
  for (const notice of frame.notices) tell(game, notice);
}

function describe({ words }: Game, frame: Frame, notice: Notice): string {
  const { state, progress } = frame;
  const { say } = words;
  switch (notice.kind) {
    case 'started':
      return notice.fresh ? say('said.started', { game: words.game(state.game), count: state.suits }) : '';
    case 'shifted':
      return say('said.moved', { cards: words.run(notice.card, notice.count), column: notice.column });
    case 'played':
      return happened(frame, 'shifted', 'dealt') ? '' : say('said.redone');
    case 'dealt': {
      const cards = notice.cards.map((card: string): string => words.card(card)).join(', ');
      return `${say('said.dealt', { cards })} ${say('stock.left', { count: progress.dealsLeft })}.`;
    }
    case 'turned':
      return say('said.turned', { card: words.card(notice.card), column: notice.column });
    case 'finished':
      return say('said.finished', { suit: words.suit(notice.suit) });
    case 'undone':
      return say('said.undone', { count: notice.count });
    case 'selected':
      return say('said.selected', { cards: words.run(notice.card, notice.count) });
    case 'deselected':
      return say('said.deselected');
    case 'won':
      return say('won.title');
    case 'stuck':
      return say(progress.tooFewCards ? 'why.tooFewCards' : 'stuck.noMoves');
    default:
      return '';
  }
}

function tell(game: Game, notice: Notice): void {
  const { say } = game.words;
  const { toast } = game.shell;
  switch (notice.kind) {
    case 'started':
      if (notice.canTakeBack && notice.fresh) {
        toast.show(say('left'), { actions: [{ label: say('takeBack'), run: (): void => game.run('take-back') }] });
      }
      break;
    case 'refused': {
      const isMixed = notice.why === 'notARun' && game.frame.state.game === 'scarab';
      toast.show(say(isMixed ? 'why.notARunMixed' : `why.${notice.why}`, { column: notice.column }));
      break;
    }
    case 'askBeforeDeal':
      toast.show(say('ask.deal'), { actions: [{ label: say('ask.dealAnyway'), run: (): void => game.run('deal') }] });
      break;
    case 'storage':
      toast.show(say(`storage.${notice.problem}`), { isLasting: true });
      break;
    case 'badOption':
      toast.show(say(notice.name === 'seed' ? 'error.seed' : 'error.option', { name: notice.name }), {
        isLasting: true,
      });
      break;
  }
}
