/** Type a seed, or copy the present deal as a link or as text. */

import { button, h, setAttribute, setText } from '../dom.ts';
import type { Panel, PanelContext } from './panel.ts';

export function seedPanel(context: PanelContext): Panel {
  const { words, dispatch } = context;
  const { say } = words;
  const { progress } = context.frame;
  const problem = h('p', { class: 'problem', id: 'problem', role: 'alert' });
  const field = h('input', {
    inputmode: 'numeric',
    enterkeyhint: 'go',
    autocomplete: 'off',
    maxlength: 40,
    value: progress.seed ?? '',
    'aria-describedby': 'problem',
  });
  const play = (): void => {
    const deal = { seed: field.value };
    if (!dispatch({ kind: 'checkDeal', deal })?.refusal) {
      context.close();
      dispatch({ kind: 'newGame', deal });
      return;
    }
    setAttribute(field, 'aria-invalid', 'true');
    setText(problem, say('error.seed'));
    field.focus();
  };
  // Not a form, which a sandboxed frame may not submit.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    play();
  });
  field.addEventListener('focus', () => field.select());
  const copyButton = (what: 'deal' | 'game' | 'table'): HTMLElement =>
    button(
      { class: 'pill', 'data-do': `copy.${what}` },
      () => dispatch({ page: { kind: 'share', what } }),
      say(`copy.${what}`),
    );
  return {
    title: say('seed'),
    content: [
      h(
        'p',
        '',
        say('seed.about', { game: words.game(progress.game), count: progress.suits }),
        progress.proven && ` ${say('seed.proven')}`,
      ),
      h(
        'div',
        'row',
        h('label', 'field', say('seed.label'), field),
        button({ class: 'pill main', 'data-do': 'play-seed' }, play, say('seed.play')),
      ),
      problem,
      h('div', 'choices', copyButton('deal'), progress.length > 0 && copyButton('game'), copyButton('table')),
      !context.preferences.isLocked &&
        h(
          'div',
          'choices',
          button(
            { class: 'pill', 'data-do': 'position' },
            () => dispatch({ page: { kind: 'panel', name: 'position' } }),
            say('position'),
          ),
        ),
    ],
  };
}
