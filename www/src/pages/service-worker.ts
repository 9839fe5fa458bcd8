/**
 * Keeps the standalone page working offline.
 *
 * A release is stored whole or not at all, each asset checked against its hash. The page names every asset by a
 * versioned address, so an open page goes on with its own release and the next load takes the new one.
 */

import { extras, files, id, languages, onDemand, pageScript } from '#release';

interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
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

/** Hosts add to HTML, so the page is known by the script that it names. Some serve it at only one of its addresses. */
async function fetchPage(): Promise<Response> {
  for (const address of ['index.html', './']) {
    const response = await fetch(address, { cache: 'no-cache' }).catch(() => undefined);
    const html = response?.ok ? await response.text() : '';
    // A copy, since a response that was redirected may not answer a navigation.
    if (html.includes(pageScript)) return new Response(html, { headers: response?.headers });
  }
  throw new Error('the host does not serve this release’s page');
}

/** A file's address without its folder and its version, which is the same in every release. */
function nameOf(address: string): string {
  return address.replace(/^.*\/|-[0-9a-f]{10}(?=\.\w+$)/g, '');
}

/** Keeps this release's copies of those of these files that load on demand. */
async function keep(addresses: string[]): Promise<void> {
  const [cache, names] = [await caches.open(CACHE), addresses.map(nameOf)];
  for (const [path, integrity] of Object.entries(onDemand)) {
    const isDue = names.includes(nameOf(path)) && !(await cache.match(path, { ignoreVary: true }));
    if (isDue) await cache.add(new Request(path, { integrity }));
  }
}

async function keptByEarlierReleases(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url);
}

async function install(): Promise<void> {
  const [page, cache] = await Promise.all([fetchPage(), caches.open(CACHE)]);
  await cache.addAll(Object.entries(files).map(([path, integrity]) => new Request(path, { integrity })));
  await Promise.allSettled(extras.map((path) => cache.add(new Request(path, { cache: 'no-cache' }))));
  await keep(await keptByEarlierReleases());
  // Last, since it marks the release as whole.
  await cache.put(scope, page);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const kept: string[] = [];
  for (const name of earlier.reverse()) {
    // A failed install leaves a cache with no page, which must not push out a real one.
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

/** Offline, a language's page is the stored one with that language's mark. */
async function respondInLanguage(request: Request, tag: string): Promise<Response> {
  return fetch(request).catch(async () => {
    const html = await (await respond(request, scope)).text();
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    return new Response(html.replace(/<html.*?>/s, `<html lang="${tag}">`), { headers });
  });
}

self.addEventListener('message', (event) => event.waitUntil(keep([String(event.data)])));
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const isPage = request.mode === 'navigate' && ['', 'index', 'index.html'].some((name) => path === scope + name);
  const isFile = request.mode !== 'navigate' && request.method === 'GET' && request.url.startsWith(scope);
  if (isPage || isFile) event.respondWith(respond(request, isPage ? scope : request.url));
  const tag = ['en', ...languages].find((name) => [scope + name, `${scope + name}.html`].includes(path ?? ''));
  if (tag && request.mode === 'navigate') event.respondWith(respondInLanguage(request, tag));
});
