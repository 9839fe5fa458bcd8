/** Puts the WordPress plugin together from wordpress/ and the site. */

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundle } from './bundle.ts';

type Files = Record<string, Uint8Array>;

export async function pluginFiles(site: Files, version: string): Promise<Files> {
  const source = (name: string): Uint8Array =>
    Buffer.from(readFileSync(`wordpress/${name}`, 'utf8').replace('{{version}}', version));
  // Only a sandboxed frame needs that script, and many hosts refuse an upload of over 2 MB.
  const game = Object.entries(site).filter(([path]) => !path.includes('frame-inline'));
  const files: Files = {
    ...Object.fromEntries(['spider-solitaire.php', 'markup.php', 'block.json'].map((name) => [name, source(name)])),
    ...Object.fromEntries(game.map(([path, bytes]) => [`game/${path}`, bytes])),
    'editor.js': Buffer.from(await bundle(resolve('wordpress/editor'), 'iife')),
    LICENSE: readFileSync('LICENSE'),
  };
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`spider-solitaire/${path}`, bytes]));
}
