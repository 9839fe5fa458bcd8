/** The article beneath the game. */

import { type Html, html } from './html.ts';
import { type Key, type Page, SUIT_COUNTS, type SuitCount } from './page.ts';
import { cardPicture } from './pictures.ts';
import type { Site } from './site.ts';

function lines({ say }: Page, key: Key, tag: 'p' | 'li'): Html[] {
  return say(key)
    .split('\n')
    .map((text) => html`<${tag}>${text}</${tag}>`);
}

function section({ say }: Page, id: string, heading: Key, ...content: (Html | Html[])[]): Html {
  return html`<section id="${id}"><h2>${say(heading)}</h2>${content}</section>`;
}

function odds({ game, locale, say }: Page, { rates }: Site): Html {
  const cell = (suits: SuitCount, player: string): Html => {
    const rate = rates[`${game.name} ${suits} ${player}`];
    // The benchmark that measures it needs a site that builds.
    if (!rate) return html`<td></td>`;
    const [won, all] = rate;
    // Only all is 100%.
    const share = Math.min(won / all, won < all ? 0.99 : 1).toLocaleString(locale, { style: 'percent' });
    const count = say('site.odds.count', { won: won.toLocaleString(locale), all: all.toLocaleString(locale) });
    return html`<td><strong>${share}</strong> <small>${count}</small></td>`;
  };
  const row = (count: SuitCount): Html =>
    html`<tr><th scope="row">${say('suits.count', { count })}</th>${cell(count, 'hints')}${cell(count, 'solver')}</tr>`;
  const headings = (['suits', 'site.odds.fair', 'site.odds.search'] as const).map(
    (key) => html`<th scope="col">${say(key)}</th>`,
  );
  return html`<p>${say('site.odds.text')}</p>
    <table><thead><tr>${headings}</tr></thead><tbody>${SUIT_COUNTS.map(row)}</tbody></table>
    <p>${say('site.odds.note')}</p>`;
}

export function article(page: Page, site: Site): Html {
  const { game, suits, say } = page;
  const rules = page.rules.map(([key, ...columns]) => html`<li>${cardPicture(page, columns)}<p>${say(key)}</p></li>`);
  const questions = page.questions.map(([question, answer]) => html`<h3>${say(question)}</h3><p>${say(answer)}</p>`);
  const hasDisputedName = ['will-o-the-wisp', 'black-widow', 'scarab'].includes(game.family);
  return html`<article id="guide">
    <h1>${page.name}</h1>
    <p class="lead">${say(`site.lead.${suits ?? game.name}`)}</p>
    ${section(page, 'rules', 'help.rules', html`<ol class="rules">${rules}</ol>`, hasDisputedName ? lines(page, 'help.names', 'p') : [])}
    ${section(page, 'scoring', 'help.scoring', lines(page, 'help.scoring.text', 'p'))}
    ${section(page, 'strategy', 'help.strategy', html`<ul class="advice">${lines(page, page.strategy, 'li')}</ul>`)}
    ${section(page, 'odds', 'site.odds', odds(page, site))}
    ${section(page, 'questions', 'help.questions', questions)}
    ${game.name === 'spider' && !suits && section(page, 'history', 'help.history', lines(page, 'help.history.text', 'p'))}
    <p class="onward">
      <a class="main" href="#top">${say('site.top')}</a>
      <a href="../${page.language}.html">${say('site.whole')}</a>
    </p>
  </article>`;
}
