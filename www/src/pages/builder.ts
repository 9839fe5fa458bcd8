/** The page where an owner picks options, sees the game live and copies a snippet. */

import { CONTROLS, GAMES, THEMES } from '#catalogue';
import { h } from '../dom.ts';

function find<E extends Element>(selector: string): E {
  const element = document.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

const form = find<HTMLFormElement>('form');
const preview = find<HTMLElement>('spider-solitaire');
const folder = new URL('.', location.href).href;
const ATTRIBUTE_FIELDS = ['game', 'suits', 'seed', 'relaxed', 'theme', 'controls', 'games', 'share-url'];
const COLOURS = ['--spider-table', '--spider-card-back'];

function chosen(): { attributes: [string, string][]; colours: [string, string][] } {
  const data = new FormData(form);
  const leftOut = (name: string, all: string[]): string =>
    all
      .filter((item) => !data.getAll(name).includes(item))
      .map((item) => `-${item}`)
      .join(' ');
  const lists: Record<string, string> = { controls: leftOut('controls', CONTROLS), games: leftOut('games', GAMES) };
  const entry = (name: string): [string, string] => [name, lists[name] ?? String(data.get(name) ?? '').trim()];
  return {
    attributes: ATTRIBUTE_FIELDS.map(entry).filter(([, value]) => value !== ''),
    colours: data.has('own-colours') ? COLOURS.map(entry) : [],
  };
}

function update(): void {
  const { attributes, colours } = chosen();
  find('#problem').textContent = '';
  for (const name of ATTRIBUTE_FIELDS) {
    const value = new Map(attributes).get(name);
    if (value === undefined) preview.removeAttribute(name);
    else preview.setAttribute(name, value);
  }
  for (const name of COLOURS) preview.style.setProperty(name, new Map(colours).get(name) ?? null);

  const style = colours.map((pair) => pair.join(': ')).join('; ');
  // An inert document does the quoting, without starting a game or loading a frame.
  const inert = document.implementation.createHTMLDocument();
  const tag = (name: string, all: [string, string][]): string => {
    const element = inert.createElement(name);
    for (const [key, value] of all) element.setAttribute(key, value);
    return element.outerHTML;
  };
  const script = tag('script', [
    ['type', 'module'],
    ['src', `${folder}spider-solitaire.js`],
  ]);
  find('#element').textContent =
    `${script}\n${tag('spider-solitaire', style ? [...attributes, ['style', style]] : attributes)}`;
  const query = new URLSearchParams([...attributes, ...colours]).toString();
  find('#frame').textContent = tag('iframe', [
    ['src', `${folder}frame.html${query && `?${query}`}`],
    ['title', 'Spider Solitaire'],
    ['width', '100%'],
    ['height', '640'],
    ['allow', 'fullscreen; clipboard-write'],
  ]);
}

for (const [name, values] of [
  ['game', GAMES],
  ['theme', THEMES],
] as const) {
  find(`[name=${name}]`).append(...values.map((value) => h('option', '', value)));
}
for (const [name, values] of [
  ['controls', CONTROLS],
  ['games', GAMES],
] as const) {
  const box = (value: string): HTMLElement =>
    h('label', 'tick', h('input', { type: 'checkbox', name, value, checked: true }), value);
  find(`#${name}`).append(...values.map(box));
}
for (const copier of document.querySelectorAll<HTMLElement>('[data-copy]')) {
  copier.addEventListener('click', () => {
    const snippet = find(`#${copier.dataset.copy}`);
    getSelection()?.selectAllChildren(snippet);
    const tell = (text: string): void => find('#copied').replaceChildren(text);
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(snippet.textContent))
      .then(
        () => tell('Copied.'),
        () => tell('The snippet is selected; copy it with Ctrl+C.'),
      );
  });
}
preview.addEventListener('spider-error', ({ detail }) => find('#problem').replaceChildren(detail.message));
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
update();
