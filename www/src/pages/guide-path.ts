/** Where a game's page is in the site. Spider also has one for each suit count. */
export function guidePath(language: string, game: string, suits?: number): string {
  return `${language}/${game}${suits ? `-${suits}-suit${suits > 1 ? 's' : ''}` : ''}.html`;
}
