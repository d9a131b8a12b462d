// Serves the saved course. The build puts RELEASE in front of this: { version, files: [[path, bytes, hash]] }.
/* global RELEASE */
const { scope } = self.registration;
const FAMILY = `carom ${scope} `;
const CURRENT = FAMILY + RELEASE.version;
const AT_ONCE = 6;
/** Milliseconds with no byte of any file, after which saving gives up. */
const PATIENCE = 30_000;
/** Aborted with the cause, which the page puts into words. */
const saving = new AbortController();

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const savedAt = (address) => caches.match(address, { cacheName: CURRENT });

/** Checks the hash itself, since a request's `integrity` fails just as a lost connection does. */
async function download(path, hash, onBytes) {
  const response = await fetch(scope + path, { cache: 'no-cache', signal: saving.signal });
  if (!response.ok) throw new Error('missing');
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  if (hash !== `sha256-${btoa(String.fromCharCode(...digest))}`) throw new Error('changed');
  // A copy, since a response that was redirected can't be used for a page.
  return new Response(body, {
    headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' },
  });
}

function causeOf({ name, message }) {
  return { QuotaExceededError: 'full', TypeError: 'network', Error: message }[name] ?? 'unknown';
}

async function fill(cache, tell) {
  const queue = [...RELEASE.files];
  const total = queue.reduce((sum, [, bytes]) => sum + bytes, 0);
  let received = 0;
  let watchdog;
  function onBytes(bytes) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => saving.abort('stalled'), PATIENCE);
    tell({ share: (received += bytes) / total });
  }
  async function work() {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [path, , hash] = file;
      await cache.put(scope + path, await download(path, hash, onBytes));
    }
  }
  onBytes(0);
  await Promise.all(
    Array.from({ length: AT_ONCE }, () => work().catch((error) => saving.abort(causeOf(error)))),
  );
  clearTimeout(watchdog);
  saving.signal.throwIfAborted();
  // Written last. By it the page tells a whole copy from one that is partial or has been emptied.
  await cache.put(`${scope}saved.json`, new Response(JSON.stringify(RELEASE.files.length)));
}

/** All or nothing, so that half of a deployment can't be saved. */
async function save() {
  const news = new BroadcastChannel(`carom ${scope}`);
  try {
    const cache = await caches.open(CURRENT);
    const isWhole = (await cache.keys()).length > RELEASE.files.length;
    if (!isWhole) await fill(cache, (message) => news.postMessage(message));
  } catch (error) {
    news.postMessage({ failure: saving.signal.reason ?? causeOf(error) });
    await caches.delete(CURRENT);
    throw error;
  }
  return self.skipWaiting();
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
  const saved = await savedAt(address);
  if (saved) return saved;
  // Scripts, styles and search files are named by their contents, so an old name means an old page.
  if (request.mode !== 'navigate') return (await caches.match(address)) ?? fetch(request);
  if (await savedAt(`${address}/`)) return Response.redirect(`${address}/${url.search}`);
  return fetch(request).catch(async () => (await savedAt(`${scope}404.html`)) ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(save()));
self.addEventListener('message', ({ data }) => data === 'cancel' && saving.abort('cancelled'));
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
