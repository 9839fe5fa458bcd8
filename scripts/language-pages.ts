/** The standalone page in each language, as `TAG.html`. `index.html` follows the browser. */

import { isRightToLeft } from '../www/src/language/direction.ts';
import { escaped } from './articles/html.ts';

export function alternates(site: string, tags: string[]): string {
  const link = (tag: string, address: string): string => `<link rel="alternate" hreflang="${tag}" href="${address}">`;
  return ['en', ...tags].map((tag) => link(tag, `${site}${tag}.html`)).join('') + link('x-default', site || './');
}

export function inLanguage(html: string, tag: string, texts: Record<string, string>): string {
  const text = (key: string): string => escaped(texts[key] ?? '');
  return html
    .replace(/<html.*?>/, `<html lang="${tag}"${isRightToLeft(tag) ? ' dir="rtl"' : ''}>`)
    .replace(/(<title>|<h1>|og:title" content=")[^<"]*/g, (_, start) => start + text('name'))
    .replace(/(?<=<noscript>.*<a href=")en(.*?>)[^<]*/, (_, rest) => tag + rest + text('help'))
    .replace(/(description" content=")[^"]*/g, (_, start) => start + text('page.description'));
}
