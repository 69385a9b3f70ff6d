/**
 * Gives the site two things on any static host: cross-origin isolation, by adding the headers, and offline use.
 *
 * Each build has a cache of its own, which is used only once it is complete. Files are named after their contents, so
 * a page that is still open on an older build finds its own files in the older cache, and never another build's.
 */
declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. `entry` is the script that this build's index.html loads. */
declare const SITE: { version: string; entry: string };

const { scope } = self.registration;
const CACHE_PREFIX = `turbo-vga ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;

/** The page goes in last, and so marks the cache as complete. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(scope)) return;
  const page = await fetch(scope, { cache: "no-cache" });
  const files: string[] = await (await fetch("files.json", { cache: "no-cache" })).json();
  const isThisBuild = page.ok && (await page.clone().text()).includes(SITE.entry) && files.includes(SITE.entry);
  if (!isThisBuild) throw new Error("The host has another build.");
  await cache.addAll(files);
  await cache.put(scope, page);
}

async function dropOldCaches(): Promise<void> {
  const { installing, waiting } = self.registration;
  const pages = await self.clients.matchAll();
  if (installing || waiting || pages.length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function fromCache(request: Request): Promise<Response | undefined> {
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const isPage = path === "" || path === "index.html";
  try {
    const own = await caches.match(isPage ? scope : request.url, { cacheName: CACHE, ignoreVary: true });
    return own ?? (isPage ? undefined : await caches.match(request.url, { ignoreVary: true }));
  } catch {
    // Storage is denied, but the headers are still needed.
    return undefined;
  }
}

async function respond(request: Request): Promise<Response> {
  const response = (await fromCache(request)) ?? (await fetch(request));
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

// A first visit should not wait for the whole site, so the page asks for it later. An update takes over only whole.
self.addEventListener("install", (event) => {
  event.waitUntil((self.registration.active ? fillCache() : Promise.resolve()).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

// The page sends the name of its script once it has started.
self.addEventListener("message", (event) => {
  const prepare = async (): Promise<void> => {
    await fillCache();
    event.source?.postMessage("offline-ready");
    if (String(event.data).endsWith(SITE.entry)) await dropOldCaches();
  };
  event.waitUntil(prepare());
});

export {};
