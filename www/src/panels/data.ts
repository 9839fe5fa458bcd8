/** Export and import of all of a player's data. */

import type { Records } from '#records';
import type { ImportResult } from '../api.d.ts';
import { button, h, setChildren } from '../dom.ts';
import { type Context, tell } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import { copy } from './share.ts';

/** Enough for Rust to see that a file is over its limit, without reading gigabytes. */
const MAX_READ_BYTES = 100_000_100;

/** Without `apply` it only says what it would add. A refusal throws. */
export function importData({ words, dispatch }: Context, records: Records, text: string, apply: boolean): ImportResult {
  if (apply) dispatch('sync');
  const { problem, line, latest, ...added } = records.importData(text, apply);
  if (problem) throw new Error(words.say(`import.${problem}`, { line }));
  if (apply) dispatch({ kind: 'imported', key: latest });
  if (apply && added.games + added.results + added.settings > 0) dispatch({ page: { kind: 'changed' } });
  return added;
}

/** Notepad may have saved it as UTF-16. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

function download(text: string): void {
  const file = new Blob([text], { type: 'text/plain' });
  const link = h('a', { href: URL.createObjectURL(file), download: 'spider-solitaire-data.txt' });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** A frame may drop a download without a word, so there the panel opens too, with its way round that. */
export function exportAtOnce({ dispatch }: PanelContext, records: Records): void {
  dispatch('sync');
  download(records.exportData());
  if (window !== top) dispatch({ page: { kind: 'panel', name: 'data' } });
}

export function dataPanel(context: PanelContext, records: Records): Panel {
  const { say } = context.words;
  const outcome = h('div', { class: 'stack', role: 'status' });
  const chooser = h('input', { type: 'file', accept: '.txt,text/plain', hidden: true });

  const refuse = (error: unknown): void =>
    setChildren(outcome, h('p', 'problem', `${(error as Error).message} ${say('import.unchanged')}`));
  const preview = (text: string): void => {
    const summary = importData(context, records, text, false);
    if (summary.games + summary.results + summary.settings === 0) {
      setChildren(outcome, h('p', '', say('import.nothing')));
      return;
    }
    const confirm = (): void => {
      try {
        importData(context, records, text, true);
        context.close();
        context.dispatch(tell(say('import.done'), { isLasting: true }));
      } catch (error) {
        refuse(error);
      }
    };
    setChildren(
      outcome,
      h('p', '', say('import.plan', { ...summary })),
      h('div', 'choices', button({ class: 'pill main', 'data-do': 'confirm' }, confirm, say('import.confirm'))),
    );
  };
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    if (file) await readText(file).then(preview).catch(refuse);
    chooser.value = '';
  });

  // A sandboxed frame may drop a download without a word.
  const pasted = h('textarea', { rows: 2, spellcheck: 'false' });
  pasted.addEventListener('input', () => Promise.resolve(pasted.value).then(preview).catch(refuse));
  const copier = button(
    { class: 'pill', 'data-do': 'copy-data' },
    () => copy(context, records.exportData()),
    say('data.copy'),
  );
  const asText = h(
    'details',
    '',
    h('summary', '', say('data.asText')),
    h('div', 'stack', h('div', 'choices', copier), h('label', 'field', say('data.paste'), pasted)),
  );

  const choices = h(
    'div',
    'choices',
    button({ class: 'pill', 'data-do': 'export' }, () => download(records.exportData()), say('export')),
    button({ class: 'pill', 'data-do': 'import' }, () => chooser.click(), say('import')),
  );
  const about = say(context.frame.isSaved ? 'data.about' : 'data.notSaved');
  return { title: say('data'), content: [h('p', '', about), choices, chooser, asText, outcome] };
}
