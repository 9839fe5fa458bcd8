/** What a game's page tells browsers and search engines. */

import { guidePath } from '../../www/src/pages/guide-path.ts';
import { type Html, html } from './html.ts';
import type { Page } from './page.ts';
import type { Site } from './site.ts';

function structuredData({ name, language, questions, say }: Page, description: string, address: string): Html {
  const game = {
    '@type': 'VideoGame',
    name,
    description,
    url: address,
    inLanguage: language,
    genre: 'Solitaire',
    playMode: 'SinglePlayer',
    gamePlatform: 'Web browser',
    applicationCategory: 'GameApplication',
    isAccessibleForFree: true,
  };
  const mainEntity = questions.map(([question, answer]) => ({
    '@type': 'Question',
    name: say(question),
    acceptedAnswer: { '@type': 'Answer', text: say(answer) },
  }));
  const blocks = [game, { '@type': 'FAQPage', inLanguage: language, mainEntity }].map((block) => {
    const json = JSON.stringify({ '@context': 'https://schema.org', ...block }).replaceAll('<', '\\u003c');
    return html`<script type="application/ld+json">${{ html: json }}</script>`;
  });
  return html`${blocks}`;
}

export function head(page: Page, { owner, assets, languages }: Site): Html {
  const { name, about, language, game, suits, say } = page;
  // A made-up address would send search engines away from a site that was built without its own.
  const address = (path: string): string => (owner.url || '../') + path;
  const alternate = (tag: string, to: string): Html =>
    html`<link rel="alternate" hreflang="${tag}" href="${address(guidePath(to, game.name, suits))}">`;
  const [title, description] = [say('site.title', { name }), say('site.description', { name, about })];
  const catalogue = assets.languages[language];
  return html`<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}${owner.name && ` | ${owner.name}`}</title>
    <link rel="stylesheet" href="../${assets.style}">
    <link rel="preload" href="../${assets.game}" as="fetch" crossorigin>
    ${game.name !== 'spider' && html`<script type="module" src="../${assets.deck}"></script>`}
    <script type="module" src="../${assets.script}"></script>
    ${
      catalogue &&
      html`<link rel="modulepreload" href="../${assets.translator}">
        <link rel="preload" href="../${catalogue}" as="fetch" crossorigin>`
    }
    <meta name="description" content="${description}">
    <link rel="canonical" href="${address(page.path)}">
    ${languages.map((tag) => alternate(tag, tag))}${alternate('x-default', 'en')}
    <link rel="icon" href="../${assets.logo}">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:url" content="${address(page.path)}">
    <meta property="og:image" content="${address('preview.jpg')}">
    ${owner.name && html`<meta property="og:site_name" content="${owner.name}">`}
    <meta name="twitter:card" content="summary_large_image">
    ${structuredData(page, description, address(page.path))}
    ${{ html: owner.head }}
  </head>`;
}
