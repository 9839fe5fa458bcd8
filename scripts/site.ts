/**
 * Makes the site from www/ and the wasm modules.
 *
 * As Trunk's hook it takes the modules from Trunk's staging folder and leaves the site there. Given a folder instead, it
 * builds into that from the modules of the last build.
 */

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { colourRules, readOwner } from './articles/owner.ts';
import { articleFiles } from './articles/pages.ts';
import { bundle, bundleCss, bundleGraph, GENERATED } from './bundle.ts';
import { courtPictures } from './courts.ts';
import { writeCatalogue, writeManifest, writeTextKeys } from './generate.ts';
import { alternates, inLanguage } from './language-pages.ts';
import { ENGLISH, translations } from './languages.ts';
import { shrinkGame } from './shrink.ts';

type Content = string | Buffer;

const staging = process.env.TRUNK_STAGING_DIR;
const out = process.argv[2] ?? staging;
if (!out) throw new Error('give the folder to build into');
if (out === staging) {
  rmSync(GENERATED, { recursive: true, force: true });
  cpSync(out, GENERATED, { recursive: true });
  shrinkGame();
  for (const name of readdirSync(out)) rmSync(join(out, name), { recursive: true });
}
const owner = readOwner();
const games = await writeCatalogue();
writeTextKeys();
writeManifest();
cpSync('www/public', out, { recursive: true });

/** The addresses that the standalone page needs offline, with their integrity hashes. */
const offline: Record<string, string> = {};

function version(content: Content): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

function integrity(content: Content): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

function keepOffline(address: string, content: Content): string {
  offline[address] = integrity(content);
  return address;
}

function write(path: string, content: Content): string {
  const file = join(out as string, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return path;
}

/** Named by its content, so that two releases never share an address. */
function asset(name: string, content: Content, isOffline: boolean = true): string {
  const path = write(`assets/${name.replace('.', `-${version(content)}.`)}`, content);
  return isOffline ? keepOffline(path, content) : path;
}

function exportsOf(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, code]) => `export const ${name} = ${code};`)
    .join('\n');
}

/** A script or style sheet that only its own page uses, and that is not kept offline. */
async function pageFile(key: string): Promise<string> {
  return key.endsWith('.css')
    ? asset(key, await bundleCss(`www/styles/${key}`), false)
    : asset(`${key}.js`, await bundle(`pages/${key}`, 'esm'), false);
}

/** Fills each `{{name}}` from `addresses`, or else by bundling the page's own file of that name. */
async function page(name: string, addresses: Record<string, string>): Promise<string> {
  let html = readFileSync(`www/pages/${name}`, 'utf8').replace(/^ *(<!--.*-->\n)?/gm, '');
  html = html.replace('<link rel="alternates" />', addresses.alternates ?? '');
  for (const [mark, key = ''] of html.matchAll(/\{\{(.+?)\}\}/g)) {
    html = html.replace(mark, addresses[key] ?? (await pageFile(key)));
  }
  return html;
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

const site = owner.url;
const pageCss = (await bundleCss('www/styles/page.css')) + (await bundleCss('www/styles/lost.css'));
const addresses = {
  ...files,
  ...scripts,
  site,
  alternates: alternates(site, Object.keys(catalogues)),
  'page.css': asset('page.css', pageCss + colourRules(owner, '[data-guides]')),
  'frame-loader': asset(
    'frame-loader.js',
    await bundle('pages/frame-loader', 'iife', { modules: { '#release': frameScripts } }),
    false,
  ),
};
for (const name of readdirSync('www/pages').filter((file) => file !== 'index.html')) {
  write(name, await page(name, addresses));
}
const app = await page('index.html', addresses);
const withOwnersHead = (html: string): string => html.replace('</head>', () => `${owner.head}</head>`);
write('index.html', withOwnersHead(app));
for (const [tag, texts] of Object.entries({ en: ENGLISH, ...catalogues })) {
  write(`${tag}.html`, withOwnersHead(inLanguage(app, tag, texts)));
  write(`languages/${tag}.json`, `${JSON.stringify(texts, null, 2)}\n`);
}
const guideCss = (await bundleCss('www/styles/guide.css')) + colourRules(owner, 'body');
const articleAssets = {
  style: asset('guide.css', guideCss, false),
  logo: owner.logo ? asset(`logo${extname(owner.logo)}`, readFileSync(owner.logo), false) : 'icon.svg',
  script: scripts.element ?? '',
  deck: await pageFile('deck'),
  translator: scripts.translate ?? '',
  game: files.game ?? '',
  languages: Object.fromEntries(languages.map(({ tag, path }) => [tag, path])),
};
for (const [path, content] of articleFiles(games, owner, articleAssets)) write(path, content);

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
