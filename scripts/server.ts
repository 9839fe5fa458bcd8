/** A static file server on loopback, for playing, tests and benchmarks. */

import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webmanifest': 'application/manifest+json',
};

export interface Options {
  root: string;
  port?: number;
  /** Serves `root` under this path. */
  base?: string;
  gzip?: boolean;
  headers?: Record<string, string>;
  /** Bodies by path, served in place of files. */
  pages?: Record<string, string>;
  /** Sees each request first, and gives whether it has answered. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

export interface Server {
  origin: string;
  /** May be changed while it runs. */
  options: Options;
  close(): Promise<void>;
}

async function answer(options: Options, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (options.intercept?.(request, response)) return;
  const { root, base = '/', gzip, headers, pages } = options;
  const path = normalize(decodeURIComponent(new URL(request.url ?? '/', 'http://localhost').pathname)).replace(
    /\/$/,
    '/index.html',
  );
  if (pages?.[path] === undefined && !path.startsWith(base)) throw new Error('outside the site');
  const body = pages?.[path] ?? (await readFile(join(root, path.slice(base.length))));
  const isZipped = gzip && request.headers['accept-encoding']?.includes('gzip');
  response.writeHead(200, {
    'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    'cache-control': 'no-cache',
    ...(isZipped && { 'content-encoding': 'gzip' }),
    ...headers,
  });
  response.end(isZipped ? gzipSync(body) : body);
}

export function serve(options: Options): Promise<Server> {
  const server = createServer((request, response) => {
    answer(options, request, response).catch(() => void response.writeHead(404).end('Not found'));
  });
  const close = (): Promise<void> =>
    new Promise((done: () => void) => {
      server.close(() => done());
      server.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    server.on('error', reject);
    server.listen(options.port ?? 0, '127.0.0.1', () => {
      resolve({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, options, close });
    });
  });
}
