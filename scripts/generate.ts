/** Writes what is derived from the source: the catalogue that Rust lists, the keys of the messages, and the custom-elements manifest. */

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type { GameEntry } from '../www/src/panels/help-topics.ts';
import { GENERATED } from './bundle.ts';
import { TEXT_KEYS } from './languages.ts';

const CATALOGUE_TYPES = `
export type GameName = (typeof GAMES)[number];
export type Control = (typeof CONTROLS)[number];
export type Theme = (typeof THEMES)[number];
export type SettingName = (typeof SETTINGS)[number]['name'];
export type Settings = { [Entry in (typeof SETTINGS)[number] as Entry['name']]: Entry['choices'][number] };
`;

/** Gives the games in the picker. */
export async function writeCatalogue(): Promise<readonly GameEntry[]> {
  const wasm: typeof import('#records') = await import(pathToFileURL(resolve(GENERATED, 'records.js')).href);
  wasm.initSync({ module: readFileSync(`${GENERATED}/records_bg.wasm`) });
  const catalogue = wasm.catalogue() as { PICKER: GameEntry[] };
  const lists = Object.entries(catalogue).map(([name, value]) => [name, JSON.stringify(value)]);
  // A module each, so that a list which only the panels read is no part of the first download.
  for (const [name, json] of lists) writeFileSync(`${GENERATED}/list-${name}.js`, `export default ${json};\n`);
  const exports = lists.map(([name]) => `export { default as ${name} } from './list-${name}.js';\n`);
  writeFileSync(`${GENERATED}/catalogue.js`, exports.join(''));
  writeFileSync(`${GENERATED}/package.json`, '{ "type": "module", "sideEffects": false }\n');
  // JSON is its own literal type.
  const declarations = lists.map(([name, json]) => `export declare const ${name}: ${json};\n`);
  writeFileSync(`${GENERATED}/catalogue.d.ts`, declarations.join('') + CATALOGUE_TYPES);
  return catalogue.PICKER;
}

export function writeTextKeys(): void {
  const keys = TEXT_KEYS.map((key) => `\n  | '${key}'`);
  writeFileSync(`${GENERATED}/text-keys.d.ts`, `export type TextKey =${keys.join('')};\n`);
}

export function writeManifest(): void {
  const source = readFileSync('www/src/element/element.ts', 'utf8');
  const manifest = create({
    modules: [ts.createSourceFile('dist/spider-solitaire.js', source, ts.ScriptTarget.ES2022, true, ts.ScriptKind.TS)],
  });
  const isPrivate = (item: { privacy?: string; static?: boolean; name?: string }): boolean =>
    item?.privacy === 'private' || item?.static === true || item?.name === 'name';
  const publicOnly = (key: string, value: unknown): unknown =>
    (key === 'members' || key === 'events') && Array.isArray(value) ? value.filter((item) => !isPrivate(item)) : value;
  writeFileSync('www/custom-elements.json', `${JSON.stringify(manifest, publicOnly, 2)}\n`);
}
