/** Type a seed, or copy a link to the present deal. */

import type { Table } from '#game';
import { button, h, setAttribute, setText } from '../../dom.ts';
import type { Extras } from '../index.ts';
import { copy, dealLink, reviewLink } from '../share.ts';
import type { Panel } from '../sheet.ts';

export function seedPanel(extras: Extras): Panel {
  const { game, sheet } = extras;
  const { say } = game.words;
  const { state, progress } = game.frame;
  const problem = h('p', { class: 'problem', id: 'problem', role: 'alert' });
  const field = h('input', {
    inputmode: 'numeric',
    enterkeyhint: 'go',
    autocomplete: 'off',
    maxlength: 40,
    value: state.seed ?? '',
    'aria-describedby': 'problem',
  });
  const play = (): void => {
    const refusal = game.act((table: Table): string | undefined => table.newGame({ seed: field.value }));
    if (!refusal) {
      sheet.close();
      return;
    }
    setAttribute(field, 'aria-invalid', 'true');
    setText(problem, say('error.seed'));
    field.focus();
  };
  // Not a form, which a sandboxed frame may not submit.
  field.addEventListener('keydown', (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    play();
  });
  field.addEventListener('focus', (): void => field.select());
  const copyButton = (name: 'copy.deal' | 'copy.game', link: string): HTMLElement =>
    button({ class: 'pill', 'data-do': name }, (): void => void copy(extras, link), say(name));
  return {
    title: say('seed'),
    content: [
      h(
        'p',
        '',
        say('seed.about', { game: game.words.game(state.game), count: state.suits }),
        progress.proven && ` ${say('seed.proven')}`,
      ),
      h(
        'div',
        'row',
        h('label', 'field', say('seed.label'), field),
        button({ class: 'pill main', 'data-do': 'play-seed' }, play, say('seed.play')),
      ),
      problem,
      h(
        'div',
        'choices',
        copyButton('copy.deal', dealLink(game)),
        progress.length > 0 && copyButton('copy.game', reviewLink(game)),
      ),
    ],
  };
}
