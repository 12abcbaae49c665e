// Keeps the hosted page on the device, so that it starts with no network, and receives what other
// apps share with it. The page is one file, so an update cannot mix two versions.

declare const self: ServiceWorkerGlobalScope;
/** page_writer.cpp defines it from the site's contents. */
declare const VERSION: string;

const { scope } = self.registration;
// One host may have several copies of the site, at different paths.
const cachePrefix = `kavade:${scope}:`;
const cacheName = cachePrefix + VERSION;
const files = ["index.html", "manifest.json", "icon-192.png", "icon-512.png"].map(
  (name) => scope + name,
);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    files.map(async (url) => {
      const response = await fetch(url, { cache: "reload" });
      if (!response.ok) throw new Error(`${url} could not be fetched`);
      const file = await response.blob();
      // A host may serve the old page for a while. The browser tries again at its next check.
      if (url === files[0] && !(await file.text()).includes(`<!-- version ${VERSION} -->`))
        throw new Error(`${url} is of another version`);
      // Some hosts redirect index.html, and a browser will not open a page from a redirected answer.
      await cache.put(url, new Response(file));
    }),
  );
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function receiveShare(request: Request): Promise<Response> {
  const cache = await caches.open(`kavade-shared:${scope}`);
  await cache.put(`${scope}shared-${Date.now()}`, new Response(await request.formData()));
  return Response.redirect(`${scope}#shared`, 303);
}

async function fromCache(url: string, request: Request): Promise<Response> {
  return (await caches.match(url, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  const file = url === scope ? files[0] : url;
  if (request.method === "POST" && url === `${scope}share`) {
    event.respondWith(receiveShare(request));
  } else if (request.method === "GET" && files.includes(file)) {
    event.respondWith(fromCache(file, request));
  }
});
