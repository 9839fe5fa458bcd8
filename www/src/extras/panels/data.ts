/** Export and import of all of a player's data. */

import type { ImportPlan, Table } from '#game';
import type { ImportResult } from '../../api.d.ts';
import { button, h, setChildren } from '../../dom.ts';
import type { Game } from '../../game.ts';
import type { Extras } from '../index.ts';
import type { Panel } from '../sheet.ts';

/** Enough for Rust to see that a file is over its limit, without reading gigabytes. */
const MAX_READ_BYTES = 10_000_100;

function importFile(game: Game, text: string, apply: boolean): ImportResult {
  const { problem, line, games, results, settings } = game.must(
    (table: Table): ImportPlan => table.importData(text, apply),
  );
  if (problem) throw new Error(game.words.say(`import.${problem}`, { line }));
  return { games, results, settings };
}

export function applyImport(game: Game, text: string): ImportResult {
  const added = importFile(game, text, true);
  game.applySettings();
  return added;
}

/** Notepad may have saved it as UTF-16. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

function download(game: Game): void {
  const file = new Blob([game.must((table: Table): string => table.exportData())], { type: 'text/plain' });
  const link = h('a', { href: URL.createObjectURL(file), download: 'spider-solitaire-data.txt' });
  link.click();
  setTimeout((): void => URL.revokeObjectURL(link.href), 10_000);
}

export function dataPanel({ game, sheet }: Extras): Panel {
  const { say } = game.words;
  const outcome = h('div', { class: 'stack', role: 'status' });
  const chooser = h('input', { type: 'file', accept: '.txt,text/plain', hidden: true });

  const preview = (text: string): void => {
    const plan = importFile(game, text, false);
    if (plan.games + plan.results + plan.settings === 0) {
      setChildren(outcome, h('p', '', say('import.nothing')));
      return;
    }
    const confirm = (): void => {
      sheet.close();
      game.shell.toast.show(say('import.done'), { isLasting: true });
      applyImport(game, text);
    };
    setChildren(
      outcome,
      h('p', '', say('import.plan', { ...plan })),
      h('div', 'choices', button({ class: 'pill main', 'data-do': 'confirm' }, confirm, say('import.confirm'))),
    );
  };
  chooser.addEventListener('change', async (): Promise<void> => {
    const file = chooser.files?.[0];
    try {
      if (file) preview(await readText(file));
    } catch (error) {
      setChildren(outcome, h('p', 'problem', `${(error as Error).message} ${say('import.unchanged')}`));
    }
    chooser.value = '';
  });

  const choices = h(
    'div',
    'choices',
    button({ class: 'pill', 'data-do': 'export' }, (): void => download(game), say('export')),
    button({ class: 'pill', 'data-do': 'import' }, (): void => chooser.click(), say('import')),
  );
  return { title: say('data'), content: [h('p', '', say('data.about')), choices, chooser, outcome] };
}
