// Serves the saved course. The build puts RELEASE in front of this: { version, files: [[path, bytes, hash]] }.
/* global RELEASE */
const { scope } = self.registration;
const FAMILY = `carom ${scope} `;
const CURRENT = FAMILY + RELEASE.version;
const AT_ONCE = 6;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** All or nothing. Each file is checked against its hash, so half of a deployment can't be saved. */
async function save() {
  const cache = await caches.open(CURRENT);
  const progress = new BroadcastChannel(`carom ${scope}`);
  const queue = [...RELEASE.files];
  let saved = 0;
  const worker = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [path, bytes, integrity] = file;
      const response = await fetch(scope + path, { cache: 'no-cache', integrity });
      // A copy, since a response that was redirected can't be used for a page.
      await cache.put(
        scope + path,
        new Response(await response.blob(), {
          headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' },
        }),
      );
      progress.postMessage((saved += bytes));
    }
  };
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, worker));
  const failure = results.find(({ status }) => status === 'rejected');
  if (!failure) return self.skipWaiting();
  await caches.delete(CURRENT);
  throw failure.reason;
}

/** A page from an older release may still be open, and ask for its own scripts. */
async function forgetOlderReleases(mostPages) {
  if (
    self.registration.installing ||
    (await self.clients.matchAll({ type: 'window' })).length > mostPages
  )
    return;
  await Promise.all(
    (await ourCaches()).filter((name) => name !== CURRENT).map((name) => caches.delete(name)),
  );
}

async function respond(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, '');
  const cache = await caches.open(CURRENT);
  const saved = await cache.match(address);
  if (saved) return saved;
  // Scripts, styles and search files are named by their contents, so an old name means an old page.
  if (request.mode !== 'navigate') return (await caches.match(address)) ?? fetch(request);
  if (await cache.match(`${address}/`)) return Response.redirect(`${address}/${url.search}`);
  return fetch(request).catch(
    async () => (await cache.match(`${scope}404.html`)) ?? Response.error(),
  );
}

self.addEventListener('install', (event) => event.waitUntil(save()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request));
  // The one page that may be open is the one that is being left.
  if (request.destination === 'document')
    event.waitUntil(
      self.clients.get(event.clientId).then((leaving) => forgetOlderReleases(leaving ? 1 : 0)),
    );
});
