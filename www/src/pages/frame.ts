/** The page for an `<iframe>`: options from its address, events and commands by `postMessage`. */

import '../index.ts';
import type { SpiderEventDetails } from '../api.d.ts';
import { h } from '../dom.ts';
import { ATTRIBUTES } from '../element/config.ts';
import { type CommandName, PROTOCOL, readMessage, readOrigin } from './frame-protocol.ts';
import { isOwnOrigin, staysHome } from './frame-styles.ts';
import { followLanguage } from './page-lang.ts';

const EVENTS: (keyof SpiderEventDetails)[] = [
  'spider-ready',
  'spider-start',
  'spider-playing',
  'spider-move',
  'spider-undo',
  'spider-run',
  'spider-win',
  'spider-stuck',
  'spider-end',
  'spider-action',
  'spider-save',
  'spider-error',
];
const STYLES = ['table', 'text', 'accent', 'card', 'red', 'black', 'card-back', 'font'].map(
  (name) => `--spider-${name}`,
);

const query = new URLSearchParams(location.search);
const parentOrigin = readOrigin(query.get('parent-origin'), location.protocol);
const game = document.createElement('spider-solitaire');
/** Ends the wait before a game, if the parent has asked for one. */
let start: (() => void) | undefined;

function setOption(name: string, value: string | null): void {
  if (STYLES.includes(name)) {
    game.style.setProperty(name, value);
  } else if (name === 'storage-key') {
    // Any site may frame this page, so it never reaches the standalone page's saves.
    game.setAttribute(name, value === 'none' ? value : `frame-${value ?? 'default'}`);
  } else if (value === null) {
    game.removeAttribute(name);
  } else {
    game.setAttribute(name, value);
  }
}

function setOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('the options must be an object');
  const unknown = Object.keys(options).find((name) => ![...ATTRIBUTES, ...STYLES].includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown.slice(0, 40)}" is not an option`);
  for (const [name, value] of Object.entries(options)) setOption(name, value === null ? null : String(value));
}

function send(message: object): void {
  if (parent !== window && parentOrigin) parent.postMessage({ spider: PROTOCOL, ...message }, parentOrigin);
}

async function obey(command: CommandName, argument: unknown): Promise<unknown> {
  if (command === 'setOptions') return setOptions(argument);
  if (command === 'start') return start?.();
  if (command === 'setText') return void Object.assign(game, { text: argument });
  if (command === 'getState') return game.ready.then(() => game.state);
  // Each method checks its own argument.
  return game[command](argument as never);
}

addEventListener('message', async ({ source, origin: sender, data }) => {
  const message =
    source === parent && (parentOrigin === '*' || sender === parentOrigin) ? readMessage(data) : undefined;
  if (!message) return;
  const { id } = message;
  try {
    send('error' in message ? message : { id, result: (await obey(message.command, message.argument)) ?? null });
  } catch (error) {
    send({ id, error: (error as Error).message });
  }
});

if (!parentOrigin) {
  const message = 'parent-origin must be the origin of the page around the frame, such as https://example.org';
  console.error(message);
  document.querySelector('main')?.before(h('p', { role: 'alert' }, message));
}
for (const name of [...ATTRIBUTES, ...STYLES]) {
  const value = query.get(name);
  const check = STYLES.includes(name) ? staysHome : name === 'cards' ? isOwnOrigin : undefined;
  if (value && check?.(value, location.href) === false) {
    const message = `${name}: an address may not fetch from another origin; send it with setOptions`;
    send({ event: 'spider-error', detail: { kind: 'attribute', message } });
  } else {
    setOption(name, value);
  }
}
if (!query.has('share-url')) setOption('share-url', new URL('.', location.href).href);
for (const [name, value] of query) {
  if (name.startsWith('text.')) game.text = { ...game.text, [name.slice('text.'.length)]: value };
}
for (const event of EVENTS) game.addEventListener(event, ({ detail }) => send({ event, detail }));
game.addEventListener('spider-before-start', ({ detail: { reason, waitUntil } }) => {
  const started = new Promise<void>((resolve) => {
    start = resolve;
  });
  if (query.has('wait-for-start')) waitUntil(started);
  send({ event: 'spider-before-start', detail: { reason } });
});
addEventListener('focus', () => {
  if (document.activeElement === document.body) game.focus({ preventScroll: true });
});
document.querySelector('main')?.append(game);
// A new storage key starts the game again, on a new stage.
game.addEventListener('spider-ready', () => followLanguage(game));
