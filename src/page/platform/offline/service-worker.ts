/**
 * Gives the site two things on any static host: cross-origin isolation, by adding the headers, and offline use.
 *
 * Each build has a cache of its own, which is used only once it is filled. Files are named after their contents, so
 * a page that is still open on an older build finds its own files in the older cache, and never another build's.
 */
import type { Caching } from "./caching.ts";

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. `entry` is the script that this build's index.html loads. */
declare const SITE: { version: string; entry: string };

const { scope } = self.registration;
const CACHE_PREFIX = `turbo-vga ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;

/** A cache also holds the list of the files that it lacks, under this name. */
const MISSING = "missing.json";

class OtherBuild extends Error {}

/** Gives the files that the host did not give. */
async function cacheEach(cache: Cache, files: readonly string[]): Promise<string[]> {
  const fetchInto = async (file: string): Promise<string[]> => {
    const response = await fetch(file).catch(() => undefined);
    if (!response?.ok) return [file];
    await cache.put(file, response);
    return [];
  };
  const missing = (await Promise.all(files.map(fetchInto))).flat();
  await cache.put(MISSING, Response.json(missing));
  return missing;
}

/** The page goes in last, and so marks the cache as fit for use. What was missing at the last try is asked for again. */
async function fillCache(isUpdate: boolean): Promise<Caching> {
  const cache = await caches.open(CACHE);
  if (await cache.match(scope)) {
    const lacked: string[] = (await (await cache.match(MISSING))?.json()) ?? [];
    return { isCached: true, missing: await cacheEach(cache, lacked), isNews: false };
  }
  const page = await fetch(scope, { cache: "no-cache" });
  const list = await fetch("files.json", { cache: "no-cache" });
  if (!list.ok && !isUpdate) return { isCached: false, missing: ["files.json"], isNews: true };
  const files: string[] = await list.json();
  const isThisBuild = page.ok && (await page.clone().text()).includes(SITE.entry) && files.includes(SITE.entry);
  if (!isThisBuild) throw new OtherBuild();
  const missing = await cacheEach(cache, files);
  // The host is still being given the new build. A kind of file that it never serves must not hold updates up for good.
  if (isUpdate && missing.some((file) => /\.(js|css)$/.test(file))) throw new OtherBuild();
  await cache.put(scope, page);
  return { isCached: true, missing, isNews: true };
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

/** The largest files are not in the list of what is cached at the start. They are kept once they have been needed. */
async function fromHost(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${scope}assets/`)) {
    const copy = response.clone();
    const kept = caches.open(CACHE).then((cache) => cache.put(request.url, copy));
    event.waitUntil(kept.catch(() => undefined));
  }
  return response;
}

async function respond(event: FetchEvent): Promise<Response> {
  const response = (await fromCache(event.request)) ?? (await fromHost(event));
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

// A first visit should not wait for the whole site, so the page asks for it later. An update takes over only
// with all of its scripts.
self.addEventListener("install", (event) => {
  event.waitUntil((self.registration.active ? fillCache(true) : Promise.resolve()).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});

// The page sends the name of its script once it has started.
self.addEventListener("message", (event) => {
  const prepare = async (): Promise<void> => {
    const failure = (error: unknown): Caching => ({
      isCached: false,
      missing: [],
      isNews: !(error instanceof OtherBuild),
    });
    const caching = await fillCache(false).catch(failure);
    event.source?.postMessage(caching);
    if (caching.isCached && String(event.data).endsWith(SITE.entry)) await dropOldCaches();
  };
  event.waitUntil(prepare());
});
