/**
 * Makes the site from www/ and the wasm modules.
 *
 * As Trunk's hook it takes the modules from Trunk's staging folder and leaves the site there. Given a folder instead, it
 * builds into that from the modules of the last build.
 */

import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { readOwner } from './articles/owner.ts';
import { bundle, bundleGraph, GENERATED } from './bundle.ts';
import { courtPictures } from './courts.ts';
import { writeCatalogue, writeManifest, writeTextKeys } from './generate.ts';
import { ENGLISH, translations } from './languages.ts';
import { integrity, outputTo, version } from './output.ts';
import { writePages } from './pages.ts';

const staging = process.env.TRUNK_STAGING_DIR;
const out = process.argv[2] ?? staging;
if (!out) throw new Error('give the folder to build into');
if (out === staging) {
  rmSync(GENERATED, { recursive: true, force: true });
  cpSync(out, GENERATED, { recursive: true });
  for (const name of readdirSync(out)) rmSync(join(out, name), { recursive: true });
}
const owner = readOwner();
const games = await writeCatalogue();
writeTextKeys();
writeManifest();
cpSync('www/public', out, { recursive: true });

const output = outputTo(out);
const { write, asset, keepOffline, offline } = output;

function exportsOf(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, code]) => `export const ${name} = ${code};`)
    .join('\n');
}

const modules = { game: 'game', records: 'records', solver: 'spider-worker' };
const binaries = [
  ...Object.entries(modules).map(([name, crate]) => [name, resolve(`${GENERATED}/${crate}_bg.wasm`)] as const),
  ...[1, 2, 4].map(
    (suits) => [`weights${suits}`, resolve(`crates/spider-solver/src/fair/weights/${suits}.bin`)] as const,
  ),
];
const workerCode = await bundle('solver/worker', 'iife');
const files: Record<string, string> = {
  ...Object.fromEntries(binaries.map(([name, path]) => [name, asset(name + extname(path), readFileSync(path))])),
  worker: asset('worker.js', workerCode),
};
const courts = [...(await courtPictures())].map(([card, picture]) => [card, asset(`${card}.svg`, picture)] as const);
const art = readdirSync('www/art').map((file) => {
  const content = readFileSync(`www/art/${file}`);
  return { name: basename(file, extname(file)), path: asset(file, content, false), hash: integrity(content) };
});

// In this exact form, a site's own bundler finds the files and takes them along.
const urlOf = (path: string = ''): string => `/* @__PURE__ */ new URL("./${path}", import.meta.url)`;
const beside = (path: string): string => urlOf(basename(path));
const urls = (paths: (readonly [string, string])[]): string =>
  exportsOf(Object.fromEntries(paths.map(([name, path]) => [name, beside(path)])));
const bytes = (paths: (readonly [string, string])[]): string =>
  paths.map(([name, path]) => `export { default as ${name} } from ${JSON.stringify(path)};`).join('');
const table = (entries: [string, string][]): string =>
  `export default {${entries.map(([name, code]) => `${JSON.stringify(name)}: ${code}`).join()}}`;
const catalogues = translations();
/** Texts that load on demand: as JSON, and as a script for a sandboxed frame. */
function catalogue(name: string, texts: Record<string, string>): { path: string; hash: string; script: string } {
  const json = JSON.stringify(texts);
  const script = asset(`${name}.js`, `document.currentScript.catalogue=${json}`, false);
  return {
    path: asset(`${name}.json`, json, false),
    hash: integrity(json),
    script: `new URL("${script}", document.baseURI)`,
  };
}
for (const [tag, texts] of Object.entries({ en: ENGLISH, ...catalogues }))
  write(`languages/${tag}.json`, `${JSON.stringify(texts, null, 2)}\n`);
const languages = Object.entries(catalogues).map(([tag, texts]) => ({ tag, ...catalogue(`language-${tag}`, texts) }));
const puzzles = catalogue('puzzles', { list: readFileSync('crates/spider-puzzles/data/puzzles.txt', 'utf8') });
const assets = {
  '#assets': urls(Object.entries(files)),
  '#courts': table(courts.map(([card, path]) => [card, `${beside(path)}.href`])),
  '#art': table(art.map(({ name, path }) => [name, `${beside(path)}.href`])),
  '#languages': table(languages.map(({ tag, path }) => [tag, beside(path)])),
  '#puzzles': `export default ${beside(puzzles.path)}`,
};
const inline = {
  '#inline': bytes(binaries) + exportsOf({ worker: JSON.stringify(workerCode) }),
  '#courts': table(courts.map(([card, path]) => [card, JSON.stringify(path)])),
  '#art': table(art.map(({ name, path }) => [name, JSON.stringify(path)])),
  '#languages': table(languages.map(({ tag, script }) => [tag, script])),
  '#puzzles': `export default ${puzzles.script}`,
};

const graph = await bundleGraph({ element: 'index', app: 'pages/app', frame: 'pages/frame' }, { modules: assets });
const scripts = Object.fromEntries(
  graph.map(({ name, fileName, code }) => [name, keepOffline(write(fileName, code), code)]),
);
// The one address that stays the same in every release.
write('spider-solitaire.js', `import "./${scripts.element}";\n`);
const frameInline = await bundle('pages/frame', 'iife', { files: 'files-inline', modules: inline });
const frameScripts = exportsOf({
  frameModule: JSON.stringify(`./${scripts.frame}`),
  frameInline: JSON.stringify(asset('frame-inline.js', frameInline, false)),
});
write(
  'replay.js',
  await bundle('replay', 'esm', { modules: { '#assets': exportsOf({ solver: urlOf(files.solver) }) } }),
);

const frameLoader = await bundle('pages/frame-loader', 'iife', { modules: { '#release': frameScripts } });
await writePages(output, owner, games, {
  addresses: { ...files, ...scripts, 'frame-loader': asset('frame-loader.js', frameLoader, false) },
  languages: Object.fromEntries(languages.map(({ tag, path }) => [tag, path])),
});

// Hosts rewrite pages and recompress pictures, so these have no hash to be checked against.
const extras = ['icon.svg', 'icon-192.png', 'manifest.webmanifest'];
const unhashed = ['index.html', ...extras].map((name) => version(readFileSync(join(out, name))));
const release = exportsOf({
  id: JSON.stringify(version(JSON.stringify([offline, unhashed]))),
  files: JSON.stringify(offline),
  languages: JSON.stringify(languages.map(({ tag }) => tag)),
  onDemand: JSON.stringify(Object.fromEntries([...languages, ...art, puzzles].map(({ path, hash }) => [path, hash]))),
  extras: JSON.stringify(extras),
  pageScript: JSON.stringify(basename(scripts.app ?? '')),
});
write('service-worker.js', await bundle('pages/service-worker', 'iife', { modules: { '#release': release } }));
