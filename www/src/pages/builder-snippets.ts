/** The HTML that an owner pastes. `folder` is the address of the game's files. */

import type { Embed } from './builder-form.ts';

function tag(name: string, attributes: Record<string, string>): string {
  const quoted = (value: string): string => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const list = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${quoted(value)}"` : ` ${key}`));
  return `<${name}${list.join('')}></${name}>`;
}

export function elementSnippet({ attributes, colours, height }: Embed, folder: string): string {
  const style = Object.entries({ display: 'block', height, ...colours }).map((pair) => pair.join(':'));
  // A link to the owner's page is of use only if the game there reads it.
  const readsUrl = 'share-url' in attributes ? { 'read-url': '' } : undefined;
  const script = tag('script', { type: 'module', src: `${folder}spider-solitaire.js` });
  return `${script}\n${tag('spider-solitaire', { ...attributes, ...readsUrl, style: style.join(';') })}`;
}

export function frameSnippet({ attributes, colours, height }: Embed, folder: string): string {
  // A frame cannot read the address of the page around it, so its links must lead to the game's own page.
  const parameters = Object.entries({ ...attributes, ...colours }).filter(([name]) => name !== 'share-url');
  const query = parameters.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name)).join('&');
  return tag('iframe', {
    src: `${folder}frame.html${query && `?${query}`}`,
    title: 'Spider Solitaire',
    // For site builders that take the style away.
    width: '100%',
    height: /^(\d+)px$/.exec(height)?.[1] ?? '640',
    style: `display:block;height:${height};border:0`,
    allow: 'fullscreen; clipboard-write',
  });
}
