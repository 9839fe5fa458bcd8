/** Puts the WordPress plugin together from wordpress/ and the site. */

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundle } from './bundle.ts';

type Files = Record<string, Uint8Array>;

/**
 * Many hosts refuse an upload of over 2 MB. A WordPress site needs neither the games' pages, nor the translators' copies of
 * the catalogues, nor the scripts for a sandboxed frame.
 */
const LEFT_OUT = /\/.*\.html$|^sitemap|^languages\/|frame-inline|\/(language|puzzles)-.*\.js$/;

export async function pluginFiles(site: Files, version: string): Promise<Files> {
  const source = (name: string): Uint8Array =>
    Buffer.from(readFileSync(`wordpress/${name}`, 'utf8').replace('{{version}}', version));
  const game = Object.entries(site).filter(([path]) => !LEFT_OUT.test(path));
  const withoutGuides = (path: string, bytes: Uint8Array): Uint8Array =>
    path.endsWith('.html')
      ? Buffer.from(String(bytes).replace(/ data-guides| <a href="[\w-]+\/spider.html">.*?<\/a>/g, ''))
      : bytes;
  const files: Files = {
    ...Object.fromEntries(
      ['spider-solitaire.php', 'markup.php', 'block.json', 'readme.txt'].map((name) => [name, source(name)]),
    ),
    ...Object.fromEntries(game.map(([path, bytes]) => [`game/${path}`, withoutGuides(path, bytes)])),
    'game/spider-solitaire.min.js': readFileSync('dist/spider-solitaire.js'),
    'editor.js': Buffer.from(await bundle(resolve('wordpress/editor'), 'iife')),
    LICENSE: readFileSync('LICENSE'),
  };
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`spider-solitaire/${path}`, bytes]));
}
