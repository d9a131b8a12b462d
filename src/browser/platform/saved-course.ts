// The page's side of the offline worker. What is saved is read from the cache, and never remembered.

export type Failure =
  'cancelled' | 'network' | 'stalled' | 'missing' | 'changed' | 'full' | 'forbidden' | 'unknown';

const base = import.meta.env.BASE_URL;
const channelName = (): string => `carom ${location.origin}${base}`;

async function ourRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(base);
  return registration?.scope === location.origin + base ? registration : undefined;
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(`${channelName()} `));
}

async function isWhole(cacheName: string): Promise<boolean> {
  const count = await caches.match(`${base}saved.json`, { cacheName });
  return !!count && (await (await caches.open(cacheName)).keys()).length > (await count.json());
}

/** Or else the worker that is saving it now. Throws where the browser allows no saving. */
export async function isSaved(): Promise<boolean | ServiceWorker> {
  const registration = await ourRegistration();
  const whole = await Promise.all((await ourCaches()).map(isWhole));
  if ((registration?.active ?? registration?.waiting) && whole.includes(true)) return true;
  return registration?.installing ?? false;
}

/** In bytes, or null if the site can't be reached. */
export async function courseSize(): Promise<number | null> {
  try {
    const response = await fetch(`${base}offline.json`, { signal: AbortSignal.timeout(15_000) });
    return ((await response.json()) as { bytes: number }).bytes;
  } catch {
    return null;
  }
}

async function startWorker(): Promise<ServiceWorker | null> {
  // Asks the browser not to throw the course away when space runs short.
  void navigator.storage?.persist?.();
  // Under its old address, a worker whose cache has been cleared wouldn't be installed again.
  const address = `${base}sw.js?${Date.now()}`;
  return (await navigator.serviceWorker.register(address, { scope: base })).installing;
}

interface Saving {
  /** One that is already at work, as after a reload. */
  worker?: ServiceWorker;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Ends with what went wrong, or with null once the course is saved. */
export async function saveCourse({ worker, signal, onProgress }: Saving): Promise<Failure | null> {
  const news = new BroadcastChannel(channelName());
  let failure: Failure = 'unknown';
  news.onmessage = ({ data }: MessageEvent<{ share?: number; failure?: Failure }>) => {
    if (data.share) onProgress(data.share);
    failure = data.failure ?? failure;
  };
  try {
    const saver = worker ?? (await startWorker());
    const cancel = (): void => saver?.postMessage('cancel');
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    while (saver && saver.state !== 'activated' && saver.state !== 'redundant')
      await new Promise((changed) =>
        saver.addEventListener('statechange', changed, { once: true }),
      );
    return (await isSaved()) === true ? null : failure;
  } catch (error) {
    return error instanceof TypeError ? 'network' : 'forbidden';
  } finally {
    news.close();
  }
}

export async function removeCourse(): Promise<void> {
  await (await ourRegistration())?.unregister();
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
}
