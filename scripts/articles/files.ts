/** A page for each game in each language, and the sitemap. */

import { isRightToLeft } from '../../www/src/language/direction.ts';
import { LANGUAGE_NAMES } from '../../www/src/language/names.ts';
import type { GameEntry } from '../../www/src/panels/help-topics.ts';
import { catalogue } from '../languages.ts';
import { body } from './body.ts';
import { head } from './head.ts';
import { html } from './html.ts';
import type { Owner } from './owner.ts';
import { pageOf, SUIT_COUNTS, type Subject } from './page.ts';
import type { Assets } from './site.ts';
import { readWinRates } from './win-rates.ts';

/** A sitemap must give whole addresses. */
const PLACEHOLDER = 'https://example.org/';

function sitemap(folder: string, paths: string[]): string {
  const entries = paths.map((path) => html`<url><loc>${folder + path}</loc></url>`.html);
  const start = '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">';
  return [start, ...entries, '</urlset>\n'].join('\n');
}

/** By path. */
export function articleFiles(games: readonly GameEntry[], owner: Owner, assets: Assets): Map<string, string> {
  const subjects = games.flatMap((game): Subject[] => [
    { game },
    ...(game.name === 'spider' ? SUIT_COUNTS.map((suits) => ({ game, suits })) : []),
  ]);
  const [languages, source, rates] = [Object.keys(LANGUAGE_NAMES), catalogue('en'), readWinRates()];
  const files = new Map<string, string>();
  for (const language of languages) {
    const texts = catalogue(language);
    const pages = subjects.map((subject) => pageOf(subject, language, texts, source));
    const site = { owner, assets, languages, pages, rates };
    const start = html`<!doctype html><html lang="${language}"${isRightToLeft(language) && html` dir="rtl"`}>`;
    for (const page of pages) files.set(page.path, html`${start}${head(page, site)}${body(page, site)}</html>`.html);
  }
  const apps = ['', ...languages.map((tag) => `${tag}.html`)];
  return files.set('sitemap.xml', sitemap(owner.url || PLACEHOLDER, [...apps, ...files.keys()]));
}
