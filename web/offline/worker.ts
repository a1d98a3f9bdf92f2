// The service worker. Each version of the site has a cache of its own. A new version takes over at once, and the
// older caches stay for as long as an open tab may still ask for one of their files.
export {};

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { readonly data: unknown };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's own types for workers cannot be in one project with those of the DOM. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ): void;
};

/** The build writes this. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

const FOLDER = self.registration.scope;
/** Caches belong to the origin, so the folder keeps this copy's apart from those of any other. */
const FAMILY = `basic128 ${FOLDER} `;
const CACHE = FAMILY + SITE.version;
const FILES = SITE.files.map((file) => FOLDER + file);

async function download(address: string): Promise<Response> {
  const response = await fetch(address, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response.
  return new Response(await response.blob(), response);
}

/** A version that cannot be had whole is not taken at all. */
async function install(): Promise<void> {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  await self.skipWaiting();
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function cached(address: string): Promise<Response | undefined> {
  for (const cacheName of FILES.includes(address) ? [CACHE] : await otherCaches()) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  return (await cached(address).catch(() => undefined)) ?? fetch(request);
}

/** A page that has loaded sends the address of its script, which tells its version. */
async function tidy(script: unknown): Promise<void> {
  const [stale, tabs] = await Promise.all([otherCaches(), self.clients.matchAll()]);
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || !FILES.includes(String(script)) || installing || waiting) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(tidy(event.data)));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(FOLDER)) event.respondWith(answer(event.request));
});
