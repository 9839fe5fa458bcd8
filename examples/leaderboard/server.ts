/** Serves the page, the game's files, and `/leaderboard`: GET gives a day's best, and POST adds a win. */

import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { serve } from '../../scripts/server.ts';
import { checked, Entries, type Entry } from './entries.ts';

/** Room for some 10,000 moves. */
const MOST_BYTES = 100_000;

const { values } = parseArgs({
  options: { port: { type: 'string', default: '8090' }, file: { type: 'string', default: 'leaderboard.jsonl' } },
});
const entries = new Entries(values.file);

async function entryIn(request: IncomingMessage): Promise<Entry> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES))
    throw new Error(`Send at most ${MOST_BYTES} bytes, with a Content-Length.`);
  return checked(Object(await json(request)));
}

async function answer(request: IncomingMessage, query: URLSearchParams): Promise<[status: number, body: object]> {
  if (request.method !== 'POST') return [200, entries.best(query.get('daily') ?? '', Number(query.get('suits')))];
  const entry = await entryIn(request).catch((error: Error) => error);
  if (entry instanceof Error) return [400, { error: entry.message }];
  entries.add(entry);
  return [201, entry];
}

function intercept(request: IncomingMessage, response: ServerResponse): boolean {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  if (pathname !== '/leaderboard') return false;
  const send = (status: number, body: object): void =>
    void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  answer(request, searchParams).then(
    (reply) => send(...reply),
    (cause) => {
      console.error(cause);
      send(500, { error: 'The entry could not be saved.' });
    },
  );
  return true;
}

const pages = {
  '/index.html': readFileSync('examples/leaderboard/index.html', 'utf8'),
  '/page.css': readFileSync('examples/leaderboard/page.css', 'utf8'),
  '/page.js': readFileSync(new URL('page.js', import.meta.url), 'utf8'),
};
const { origin } = await serve({ root: 'dist', base: '/game/', port: Number(values.port), pages, intercept });
console.log(`The leaderboard is at ${origin}/, and is kept in ${values.file} (Ctrl+C stops it)`);
