/**
 * Makes the site from www/ and the two wasm modules.
 *
 * As Trunk's hook it takes the modules from Trunk's staging folder and leaves the site there. Given a folder instead, it
 * builds into that from the modules of the last build.
 */

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, bundleCss, GENERATED } from './bundle.ts';
import { courtPictures } from './courts.ts';

type Content = string | Buffer;

const staging = process.env.TRUNK_STAGING_DIR;
const out = process.argv[2] ?? staging;
if (!out) throw new Error('give the folder to build into');
if (out === staging) {
  rmSync(GENERATED, { recursive: true, force: true });
  cpSync(out, GENERATED, { recursive: true });
  for (const name of readdirSync(out)) rmSync(join(out, name), { recursive: true });
}
mkdirSync(join(out, 'assets'), { recursive: true });
cpSync('www/public', out, { recursive: true });

/** The addresses that the standalone page needs offline, with their integrity hashes. */
const offline: Record<string, string> = {};

function version(content: Content): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

function keepOffline(address: string, content: Content): string {
  offline[address] = `sha256-${createHash('sha256').update(content).digest('base64')}`;
  return address;
}

function write(path: string, content: Content): string {
  writeFileSync(join(out as string, path), content);
  return path;
}

/** Named by its content, so that two releases never share an address. */
function asset(name: string, content: Content, isOffline: boolean = true): string {
  const path = write(`assets/${name.replace('.', `-${version(content)}.`)}`, content);
  return isOffline ? keepOffline(path, content) : path;
}

function exportsOf(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, code]: [string, string]): string => `export const ${name} = ${code};`)
    .join('\n');
}

function page(name: string, addresses: Record<string, string>): string {
  const fill = (_: string, key: string): string => {
    if (addresses[key] === undefined) throw new Error(`${name} asks for the unknown file ${key}`);
    return addresses[key];
  };
  return readFileSync(`www/pages/${name}`, 'utf8')
    .replace(/\{\{(.+?)\}\}/g, fill)
    .replace(/^ +/gm, '');
}

const modules = { game: `${GENERATED}/spider-web_bg.wasm`, solver: `${GENERATED}/spider-worker_bg.wasm` };
const workerCode = await bundle('solver/worker', { format: 'iife' });
const late = {
  game: asset('game.wasm', readFileSync(modules.game)),
  solver: asset('solver.wasm', readFileSync(modules.solver)),
  worker: asset('worker.js', workerCode),
  extras: asset('extras.js', await bundle('extras/index')),
};
const courts = [...(await courtPictures())].map(([card, picture]: [string, string]): [string, string] => [
  card,
  asset(`${card}.svg`, picture),
]);

// In this exact form, a site's own bundler finds the files and takes them along.
const urlOf = (path: string): string => `/* @__PURE__ */ new URL("./${path}", import.meta.url)`;
const courtUrls = courts.map(([card, path]: [string, string]): string => `${card}: ${urlOf(path)}`);
const lateUrls = Object.entries(late).map(([name, path]: [string, string]): [string, string] => [name, urlOf(path)]);
const assets = { '#assets': exportsOf({ ...Object.fromEntries(lateUrls), courts: `{${courtUrls.join()}}` }) };
const inline = {
  '#inline': `export { default as game } from "./${modules.game}"; export { default as solver } from "./${modules.solver}";
    ${exportsOf({ worker: JSON.stringify(workerCode), courts: JSON.stringify(Object.fromEntries(courts)) })}`,
};

const element = await bundle('index', { modules: assets });
const frame = await bundle('pages/frame', { modules: assets });
const frameScripts = exportsOf({
  frameModule: JSON.stringify(`./${write('frame.js', frame)}?v=${version(frame)}`),
  frameInline: JSON.stringify(
    asset(
      'frame-inline.js',
      await bundle('pages/frame', { format: 'iife', files: 'files-inline', modules: inline }),
      false,
    ),
  ),
});
write('replay.js', await bundle('replay', { modules: { '#assets': exportsOf({ solver: urlOf(late.solver) }) } }));

const addresses = {
  site: process.env.SPIDER_SITE_URL?.replace(/\/?$/, '/') ?? '',
  game: late.game,
  element: keepOffline(`${write('spider-solitaire.js', element)}?v=${version(element)}`, element),
  app: asset('app.js', await bundle('pages/app')),
  'page.css': asset('page.css', await bundleCss('www/styles/page.css')),
  builder: asset('builder.js', await bundle('pages/builder'), false),
  'builder.css': asset('builder.css', await bundleCss('www/styles/builder.css'), false),
  'frame-loader': asset(
    'frame-loader.js',
    await bundle('pages/frame-loader', { format: 'iife', modules: { '#release': frameScripts } }),
    false,
  ),
};
for (const name of ['index.html', 'frame.html', 'embed.html']) write(name, page(name, addresses));

keepOffline('./', page('index.html', addresses));
for (const name of ['icon.svg', 'icon-192.png', 'manifest.webmanifest'])
  keepOffline(name, readFileSync(join(out, name)));
const release = exportsOf({ id: JSON.stringify(version(JSON.stringify(offline))), files: JSON.stringify(offline) });
write('service-worker.js', await bundle('pages/service-worker', { format: 'iife', modules: { '#release': release } }));
