/** Keeps the title and the `lang` of a page that holds only the game in the language that the game speaks. */

import { setAttribute } from '../dom.ts';

export function followLanguage({ shadowRoot }: Element): void {
  const page = document.documentElement;
  const [root, main] = [shadowRoot?.querySelector<HTMLElement>('.root'), document.querySelector('main')];
  const heading = main?.querySelector('h1');
  if (!root || !main || !heading) return;
  // The game goes on reading the page's own language, from here.
  for (const name of main.lang ? [] : ['lang', 'data-browser-language'])
    setAttribute(main, name, page.getAttribute(name) ?? undefined);
  const rename = (): void => {
    document.title = root.getAttribute('aria-label') ?? document.title;
    Object.assign(heading, { textContent: document.title, lang: root.lang });
    setAttribute(page, 'lang', root.lang);
  };
  new MutationObserver(rename).observe(root, { attributeFilter: ['aria-label', 'lang'] });
  rename();
}
