/**
 * Keeps the standalone page working offline.
 *
 * A release is stored whole or not at all, each file checked against its hash. The page names every other file by a
 * versioned address, so an open page goes on with its own release and the next load takes the new one.
 */

import { files, id } from '#release';

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `spider-solitaire ${scope} `;
const CACHE = PREFIX + id;
/** Earlier releases stay for pages that are still open. */
const RELEASES_KEPT = 3;

async function install(): Promise<void> {
  const request = ([path, integrity]: [string, string]): Request =>
    new Request(path, { integrity, cache: path.startsWith('assets/') ? 'default' : 'no-cache' });
  await (await caches.open(CACHE)).addAll(Object.entries(files).map(request));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const kept: string[] = [];
  for (const name of earlier.reverse()) {
    // A failed install leaves an empty cache, which must not push out a real one.
    const isWhole = Boolean(await caches.match(scope, { cacheName: name }));
    if (isWhole && kept.length < RELEASES_KEPT - 1) kept.push(name);
    else await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request, address: string): Promise<Response> {
  const options = { ignoreVary: true };
  const stored =
    (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(address, options));
  return stored ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const isPage = request.mode === 'navigate' && (path === scope || path === `${scope}index.html`);
  const isFile = request.mode !== 'navigate' && request.method === 'GET' && request.url.startsWith(scope);
  if (isPage || isFile) event.respondWith(respond(request, isPage ? scope : request.url));
});
