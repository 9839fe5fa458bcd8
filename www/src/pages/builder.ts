/** The page where an owner picks options, sees the game live and copies a snippet. */

import type { SpiderEventMap } from '../api.d.ts';
import { h, setText } from '../dom.ts';
import { type Embed, readForm } from './builder-form.ts';
import { elementSnippet, frameSnippet } from './builder-snippets.ts';
import { CHOICES, type Choice, DEFAULT_CHOICES } from './options.ts';

function find<E extends HTMLElement>(selector: string): E {
  const element = document.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

const form = find<HTMLFormElement>('form');
const preview = find('spider-solitaire');
const folder = new URL('.', location.href).href;
const field = (name: string): HTMLInputElement => find(`form [name="${name}"]`);
let shown: Embed | undefined;
/** The attributes that the game's last complaint may be about. */
let refused: string[] = [];

function fillForm(): void {
  const options = (choices: Choice[]): HTMLElement[] =>
    choices.map(({ value, label }) => h('option', { value }, label));
  const tick = (name: string, { value, label }: Choice, checked: boolean): HTMLElement =>
    h('label', 'tick', h('input', { type: 'checkbox', name, value, checked }), label);
  for (const name of ['game', 'suits', 'difficulty', 'theme', 'lang'] as const)
    field(name).append(...options(CHOICES[name]));
  find('#controls').append(...CHOICES.controls.map((choice) => tick('controls', choice, true)));
  find('#games').append(...CHOICES.game.map((choice) => tick('games', choice, true)));
  for (const { name, label, choices } of DEFAULT_CHOICES) {
    if (choices.every(({ value }) => value === 'on' || value === 'off')) {
      find('#switches').append(tick(`default-${name}`, { value: 'on', label }, choices[0]?.value === 'on'));
    } else {
      find('#defaults').append(h('label', '', label, h('select', { name: `default-${name}` }, ...options(choices))));
    }
  }
}

/** Takes away the fields that other answers make pointless. A disabled field is no part of the form's data. */
function offerFields(): void {
  const offer = (input: HTMLInputElement, isOffered: boolean): void => {
    input.disabled = !isOffered;
    (input.closest<HTMLElement>('.field') ?? input.closest('label') ?? input).hidden = !isOffered;
  };
  const [deal, isLocked, hasColours] = [field('deal').value, field('lock').checked, field('own-colours').checked];
  offer(field('difficulty'), deal === 'fresh');
  offer(field('seed'), deal === 'fresh');
  offer(field('daily'), deal === 'date');
  offer(find('#colours'), hasColours);
  offer(find('#picker'), !isLocked);
  offer(field('default-theme'), !field('theme').value && !hasColours);
  offer(field('default-back'), !hasColours);
  offer(field('default-sound'), !field('muted').checked);
  // The daily deal is a game of Spider.
  const hasSpider = isLocked
    ? ['', 'spider'].includes(field('game').value)
    : find<HTMLInputElement>('[name=games][value=spider]').checked;
  const daily = find<HTMLInputElement>('[name=controls][value=daily]');
  if (daily.disabled === hasSpider) Object.assign(daily, { disabled: !hasSpider, checked: hasSpider });
}

function showRefusal({ detail: { message } }: SpiderEventMap['spider-error']): void {
  const [name = ''] = message.split(':');
  refused = preview.hasAttribute(name) ? [name] : ['game', 'suits', 'seed', 'daily', 'difficulty'];
  setText(find('#refusal'), message);
}

function showPreview({ attributes, colours }: Embed): void {
  if (refused.some((name) => attributes[name] !== shown?.attributes[name])) setText(find('#refusal'), '');
  for (const name of Object.keys(shown?.attributes ?? {})) if (!(name in attributes)) preview.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) preview.setAttribute(name, value);
  for (const name of Object.keys({ ...shown?.colours, ...colours })) {
    preview.style.setProperty(name, colours[name] ?? null);
  }
}

function showProblems({ problems }: Embed): void {
  for (const place of document.querySelectorAll<HTMLElement>('[data-problem]')) {
    const name = place.dataset.problem ?? '';
    setText(place, problems[name] ?? '');
    for (const input of form.querySelectorAll(`[name="${name}"]`)) {
      input.setAttribute('aria-invalid', String(name in problems));
    }
  }
  const count = Object.keys(problems).length;
  find('#to-mend').hidden = count === 0;
  setText(find('#to-mend'), count === 1 ? 'One answer needs mending' : `${count} answers need mending`);
}

function showSnippet(way: string, snippet: string): void {
  // What was copied is now out of date.
  if (snippet !== find(`#${way}`).textContent) setText(find(`#${way}-copied`), '');
  setText(find(`#${way}`), snippet);
}

function update(): void {
  offerFields();
  const embed = readForm(form);
  showPreview(embed);
  showProblems(embed);
  find('#far-cards').hidden = (embed.attributes.cards ?? folder).startsWith(`${location.origin}/`);
  showSnippet('frame', frameSnippet(embed, folder));
  showSnippet('element', elementSnippet(embed, folder));
  shown = embed;
}

async function copy(way: string): Promise<void> {
  const [snippet, status] = [find(`#${way}`), find(`#${way}-copied`)];
  for (const earlier of form.querySelectorAll('[role=status]')) setText(earlier, '');
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    setText(status, 'Copied. Now paste it.');
  } catch {
    getSelection()?.selectAllChildren(snippet);
    setText(status, 'It is selected. Copy it with Ctrl+C or ⌘C.');
  }
  status.scrollIntoView({ block: 'nearest' });
}

function goToProblem(): void {
  const input = find('[aria-invalid=true]');
  input.closest('details')?.setAttribute('open', '');
  input.scrollIntoView({ block: 'center' });
  input.focus();
}

fillForm();
setText(find('#origin'), location.host);
find('#local').hidden = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
for (const way of ['frame', 'element']) find(`[data-copy=${way}]`).addEventListener('click', () => copy(way));
preview.addEventListener('spider-error', showRefusal);
find('#to-mend').addEventListener('click', goToProblem);
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
update();
