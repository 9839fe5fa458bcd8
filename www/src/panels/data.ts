/** Export and import of all of a player's data. */

import type { Records } from '#records';
import type { ImportResult } from '../api.d.ts';
import { button, type Child, h, setChildren } from '../dom.ts';
import { type Context, tell } from '../view.ts';
import type { Panel, PanelContext } from './panel.ts';
import { copy } from './share.ts';

/** Enough for Rust to see that a file is over its limit, without reading gigabytes. */
const MAX_READ_BYTES = 100_000_100;
const FILE_NAME = 'spider-solitaire-data.txt';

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

function download({ words, dispatch }: Context, records: Records): void {
  const file = new Blob([records.exportData()], { type: 'text/plain' });
  const link = h('a', { href: URL.createObjectURL(file), download: FILE_NAME });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  dispatch(tell(words.say('export.done', { name: FILE_NAME })));
}

function exportButton(context: PanelContext, records: Records): HTMLElement {
  return button({ class: 'pill', 'data-do': 'export' }, () => download(context, records), context.words.say('export'));
}

/** A frame may drop a download without a word, so there the panel opens too, with its way round that. */
export function exportAtOnce(context: PanelContext, records: Records): void {
  context.dispatch('sync');
  if (window !== top) context.dispatch({ page: { kind: 'panel', name: 'data' } });
  download(context, records);
}

/** The two ways to keep Safari from clearing a player's results. */
export function expiryPanel(context: PanelContext, records: Records): Panel {
  const { say } = context.words;
  const canInstall = window === top && document.querySelector('link[rel=manifest]') !== null;
  const content = [
    h('p', '', say('expiry.about')),
    h('div', 'choices', exportButton(context, records)),
    canInstall && h('div', '', h('h3', '', say('expiry.install')), h('p', '', say('expiry.how'))),
  ];
  return { title: say('expiry.keep'), content };
}

export function dataPanel(context: PanelContext, records: Records): Panel {
  const { say } = context.words;
  const outcome = h('div', { class: 'stack', role: 'status' });
  const chooser = h('input', { type: 'file', accept: '.txt,text/plain', hidden: true });

  const answer = (...content: Child[]): void => {
    setChildren(outcome, ...content);
    outcome.scrollIntoView({ block: 'nearest' });
  };
  const refuse = (error: unknown): void =>
    answer(h('p', 'problem', `${(error as Error).message} ${say('import.unchanged')}`));
  const preview = (text: string): void => {
    const summary = importData(context, records, text, false);
    if (summary.games + summary.results + summary.settings === 0) {
      answer(h('p', '', say('import.nothing')));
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
    const parts = (['games', 'results', 'settings'] as const).filter((part) => summary[part] > 0);
    const list = h(
      'ul',
      'advice',
      ...parts.map((part) => h('li', '', say(`import.${part}`, { count: summary[part] }))),
    );
    answer(
      h('div', '', h('strong', '', say('import.brings')), list),
      h('p', '', say('import.safe')),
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
    exportButton(context, records),
    button({ class: 'pill', 'data-do': 'import' }, () => chooser.click(), say('import')),
  );
  const about = say(context.frame.isSaved ? 'data.about' : 'data.notSaved');
  return { title: say('data'), content: [h('p', '', about), choices, chooser, asText, outcome] };
}
