/**
 * On a game's page, `?deck=2` locks the game to two suits in place of the page's own count. It is not one of the game's
 * options, so it stays in the address through new games, and goes into share links.
 */

const wanted = new URLSearchParams(location.search).get('deck') ?? '';
const links = [...document.querySelectorAll<HTMLElement>('[data-deck]')];
const chosen = links.find(({ dataset }) => dataset.deck === wanted);

if (chosen) {
  document.querySelector('spider-solitaire')?.setAttribute('suits', wanted);
  for (const link of links) link.removeAttribute('aria-current');
  chosen.setAttribute('aria-current', 'page');
}
