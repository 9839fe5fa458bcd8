/** Writes every page of the site: those in www/pages, the standalone page in each language, and the games' own. */

import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { GameEntry } from '../www/src/panels/help-topics.ts';
import { articleFiles } from './articles/files.ts';
import { colourRules, type Owner } from './articles/owner.ts';
import { bundle, bundleCss } from './bundle.ts';
import { alternates, inLanguage } from './language-pages.ts';
import { ENGLISH, translations } from './languages.ts';
import type { Output } from './output.ts';

interface Built {
  /** The game's files, by the names that pages know them by. */
  addresses: Record<string, string>;
  /** The catalogues, by language. */
  languages: Record<string, string>;
}

/** A script or style sheet that only its own page uses, and that is not kept offline. */
async function pageFile({ asset }: Output, key: string): Promise<string> {
  return key.endsWith('.css')
    ? asset(key, await bundleCss(`www/styles/${key}`), false)
    : asset(`${key}.js`, await bundle(`pages/${key}`, 'esm'), false);
}

/** Fills each `{{name}}` from `addresses`, or else by bundling the page's own file of that name. */
async function filled(output: Output, name: string, addresses: Built['addresses']): Promise<string> {
  let html = readFileSync(`www/pages/${name}`, 'utf8').replace(/^ *(<!--.*-->\n)?/gm, '');
  html = html.replace('<link rel="alternates" />', addresses.alternates ?? '');
  for (const [mark, key = ''] of html.matchAll(/\{\{(.+?)\}\}/g)) {
    html = html.replace(mark, addresses[key] ?? (await pageFile(output, key)));
  }
  return html;
}

export async function writePages(
  output: Output,
  owner: Owner,
  games: readonly GameEntry[],
  built: Built,
): Promise<void> {
  const { write, asset } = output;
  const pageCss = (await bundleCss('www/styles/page.css')) + (await bundleCss('www/styles/lost.css'));
  const addresses = {
    ...built.addresses,
    site: owner.url,
    alternates: alternates(owner.url, Object.keys(built.languages)),
    'page.css': asset('page.css', pageCss + colourRules(owner, '[data-guides]')),
  };
  for (const name of readdirSync('www/pages').filter((file) => file.endsWith('.html') && file !== 'index.html'))
    write(name, await filled(output, name, addresses));

  const app = await filled(output, 'index.html', addresses);
  const withOwnersHead = (html: string): string => html.replace('</head>', () => `${owner.head}</head>`);
  write('index.html', withOwnersHead(app));
  for (const [tag, texts] of Object.entries({ en: ENGLISH, ...translations() }))
    write(`${tag}.html`, withOwnersHead(inLanguage(app, tag, texts)));

  const { element = '', translate = '', game = '' } = built.addresses;
  const assets = {
    style: asset('guide.css', (await bundleCss('www/styles/guide.css')) + colourRules(owner, 'body'), false),
    logo: owner.logo ? asset(`logo${extname(owner.logo)}`, readFileSync(owner.logo), false) : 'icon.svg',
    deck: await pageFile(output, 'deck'),
    script: element,
    translator: translate,
    game,
    languages: built.languages,
  };
  for (const [path, content] of articleFiles(games, owner, assets)) write(path, content);
}
