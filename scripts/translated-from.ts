/** Keeps a fingerprint of the English that each message was translated from. */

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Catalogue } from '../www/src/language/catalogue.ts';

const FILE = 'www/translated-from.json';

function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

export function changedSinceTranslated(english: Catalogue): string[] {
  const known = JSON.parse(readFileSync(FILE, 'utf8'));
  return Object.entries(english).flatMap(([key, text]) => (known[key] === fingerprint(text) ? [] : [key]));
}

export function noteTranslated(english: Catalogue): void {
  const prints = Object.entries(english).map(([key, text]) => [key, fingerprint(text)]);
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(prints), null, 2)}\n`);
}
