/** A position from elsewhere, typed or pasted, and shown as it is read. */

import type { Progress } from '#game';
import type { PositionProblem, ReadPosition, Records } from '#records';
import { button, h, setAttribute, setChildren, setText } from '../dom.ts';
import type { Words } from '../language/words.ts';
import type { Panel, PanelContext } from './panel.ts';
import { typedTable } from './share.ts';
import { cardPicture } from './widgets.ts';

/** Half a card is no mistake while it is being typed. */
const PAUSE_MILLIS = 700;
const MOST_LETTERS = 20_000;

/** Takes a typed position, JSON, or an object. It throws for JSON that is broken, or of another shape. */
export function readPosition(records: Records, given: unknown, { game, suits, relaxed }: Progress): ReadPosition {
  const isJson = typeof given === 'string' && /^\s*(\{|\[\s*[{\]])/.test(given);
  return records.readPosition(isJson ? JSON.parse(given.trim()) : given, game, suits, relaxed);
}

function problemInWords(words: Words, { kind, line, column, text, found, expected }: PositionProblem): string {
  const problem = words.say(`position.${kind}`, { text, card: words.card(text), found, expected });
  if (line === null) return problem;
  return words.say(column === null ? 'position.line' : 'position.column', { line, column: column ?? 0, problem });
}

export function positionPanel(context: PanelContext, records: Records): Panel {
  const { words, frame, preferences } = context;
  const { say } = words;
  const [preview, note] = [h('div', 'preview'), h('p', { id: 'problem', role: 'status' })];
  const field = h('textarea', {
    class: 'typed',
    rows: 6,
    dir: 'ltr',
    maxlength: MOST_LETTERS,
    autocapitalize: 'characters',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    'aria-describedby': 'problem',
  });
  let timer = 0;
  const read = (): { position?: ReadPosition; problem?: string } => {
    try {
      const position = readPosition(records, field.value, frame.progress);
      const isOffered = [...preferences.games, frame.progress.game].includes(position.game);
      if (position.problem) return { position, problem: problemInWords(words, position.problem) };
      return { position, problem: isOffered ? undefined : say('position.notOffered') };
    } catch (error) {
      return { problem: say('position.notJson', { problem: (error as Error).message }) };
    }
  };
  const report = (text: string, isProblem: boolean): void => {
    clearTimeout(timer);
    setText(note, text);
    note.className = isProblem ? 'problem' : '';
    setAttribute(field, 'aria-invalid', isProblem && 'true');
  };
  const show = (): void => {
    const { position, problem } = read();
    const title = position && say('entry.game', { game: words.game(position.game), count: position.suits });
    const isShown = position && position.columns.length > 0;
    preview.style.setProperty('--columns', String(position?.columns.length));
    setChildren(preview, isShown && h('small', 'quiet', title), isShown && cardPicture(words, ...position.columns));
    report(problem || !position?.shuffled ? '' : say('position.shuffled'), false);
    if (problem && field.value.trim()) timer = setTimeout(() => report(problem, true), PAUSE_MILLIS);
  };
  // It begins as the table in play, which is both an example and easy to paste over.
  field.value = typedTable(context, records);
  field.addEventListener('focus', () => field.select(), { once: true });
  field.addEventListener('input', show);
  show();
  const play = (): void => {
    const { position, problem } = read();
    if (problem || !position?.code) {
      report(problem ?? '', true);
      field.focus();
      return;
    }
    context.close();
    context.dispatch({ kind: 'load', code: position.code, shuffled: position.shuffled });
  };
  return {
    title: say('seed.none'),
    content: [
      h('p', '', say('position.about')),
      h('label', 'field', h('span', 'offstage', say('position')), field),
      preview,
    ],
    foot: [note, button({ class: 'pill main', 'data-do': 'position.play' }, play, say('position.play'))],
    onClose: () => clearTimeout(timer),
  };
}
