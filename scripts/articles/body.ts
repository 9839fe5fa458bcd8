/** A game's page: a bar, the game, its article, and the ways to the other pages. */

import { LANGUAGE_NAMES } from '../../www/src/language/names.ts';
import { guidePath } from '../../www/src/pages/guide-path.ts';
import { article } from './article.ts';
import { type Html, html } from './html.ts';
import { type Page, SUIT_COUNTS, type SuitCount } from './page.ts';
import { cardPicture, SHAPES } from './pictures.ts';
import type { Site } from './site.ts';

const SUITS_PICTURES: Record<SuitCount, string[]> = {
  1: ['# 9S 8S', '# # KS', '# 4S'],
  2: ['# 9S 8H', '# # KH', '# 4S'],
  4: ['# 9C 8H', '# # KD', '# 4S'],
};

function bar({ game, dealt, language, name, path, say }: Page, { owner, assets }: Site): Html {
  // Only Spider has a page for each. On the others, www/src/pages/deck.ts reads the address.
  const pathFor = (count: SuitCount): string => {
    if (count === dealt) return path;
    return game.name === 'spider' ? guidePath(language, game.name, count) : `${path}?deck=${count}`;
  };
  const choice = (count: SuitCount): Html =>
    html`<a href="../${pathFor(count)}" data-deck="${count}"${count === dealt && html` aria-current="page"`}>
      <b aria-hidden="true">${count}</b><span>${say('suits.count', { count })}</span>
    </a>`;
  return html`<header id="top">
    <a class="brand" href="#games">
      <img src="../${assets.logo}" alt="" width="32" height="32"><span>${owner.name || name}</span>
    </a>
    <nav aria-label="${say('suits')}">${SUIT_COUNTS.map(choice)}</nav>
    <a class="more" href="#games">${say('site.games')}</a>
    <a class="down" href="#guide"><span><b>${say(`game.${game.name}`)}</b> ${say('help')}</span></a>
  </header>`;
}

function otherGames(page: Page, { pages }: Site): Html {
  const tile = (other: Page): Html => {
    const name = other.suits ? other.name : page.say(`game.${other.game.name}`);
    const picture = other.suits ? SUITS_PICTURES[other.suits] : other.game.picture;
    const content = html`${cardPicture(page, picture)}<span><strong>${name}</strong> <small>${other.about}</small></span>`;
    return html`<li><a href="../${other.path}">${content}</a></li>`;
  };
  return html`<nav class="games" aria-labelledby="games">
    <h2 id="games">${page.say('site.games')}</h2>
    <ul>${pages.filter((other) => other !== page).map(tile)}</ul>
  </nav>`;
}

function otherLanguages({ game, suits, language, say }: Page): Html {
  const item = ([tag, name]: [string, string]): Html =>
    html`<li><a href="../${guidePath(tag, game.name, suits)}" lang="${tag}" hreflang="${tag}">${name}</a></li>`;
  return html`<nav aria-labelledby="languages">
    <h2 id="languages">${say('site.languages')}</h2>
    <ul>${Object.entries(LANGUAGE_NAMES)
      .filter(([tag]) => tag !== language)
      .map(item)}</ul>
  </nav>`;
}

export function body(page: Page, site: Site): Html {
  const { game, dealt, language, say } = page;
  return html`<body>
    ${bar(page, site)}
    <main>
      <div class="table">
        <spider-solitaire game="${game.name}" suits="${dealt}" lang="${language}" lock>
          <a slot="games" href="#games">${say('site.games')}</a>
        </spider-solitaire>
        <noscript><p>${say('site.noScript')}</p></noscript>
      </div>
      <div class="reading">
        ${article(page, site)}
        ${site.owner.aside && html`<div class="aside">${{ html: site.owner.aside }}</div>`}
      </div>
      ${otherGames(page, site)}
    </main>
    <footer>
      ${otherLanguages(page)}
      <p>${language !== 'en' && `${say('site.machine')} `}${say('credits')}</p>
    </footer>
    ${SHAPES}
  </body>`;
}
