// Keeps one whole version of the site for offline play. Every other request, the service's too, passes it by.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { PICTURE_CACHE, PICTURE_PATH } from "./return-visit/picture-address.js";

const worker = /** @type {ServiceWorkerGlobalScope & { FILES: import("workbox-precaching").PrecacheEntry[] }} */ (
  /** @type {unknown} */ (self)
);

// Other sites may share this origin, and so may other copies of this one.
const cacheName = `spider-solitaire:site:${worker.registration.scope}`;
const files = new PrecacheController({ cacheName, plugins: [{ fetchDidFail: refreshHttpCache }] });
// Each file comes with its checksum, so an install that meets one missing or from another version fails whole.
// The builder sets the list in a line above this script.
files.precache(worker.FILES);
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
registerRoute(PICTURE_PATH, async () => {
  return (await caches.match(PICTURE_PATH, { cacheName: PICTURE_CACHE })) ?? Response.error();
});
// With the cache cleared and a new version on the site, a file fails its checksum, and is better than none.
setCatchHandler(({ request }) => fetch(request));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "repair") event.waitUntil(repair(event).then(() => event.source?.postMessage("whole"), () => {}));
});

/**
 * The browser's own cache may hold a damaged copy, which would fail its checksum at every try.
 *
 * @param {{ request: Request }} failure
 */
async function refreshHttpCache({ request }) {
  const response = await fetch(request.url, { cache: "reload" });
  await response.arrayBuffer();
}

/**
 * Fetches again whatever is gone: any site on the origin can clear this cache.
 *
 * @param {ExtendableEvent} event
 */
async function repair(event) {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, cacheKey] of files.getURLsToCacheKeys()) {
    if (kept.has(cacheKey)) continue;
    // Workbox stores a copy of a redirected response. The browser would refuse to open a page from the original.
    const params = { cacheKey, integrity: files.getIntegrityForCacheKey(cacheKey) };
    await Promise.all(files.strategy.handleAll({ event, request: new Request(url, { cache: "no-cache" }), params }));
  }
}
