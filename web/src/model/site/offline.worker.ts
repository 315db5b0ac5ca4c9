import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

// The site's service worker. It keeps every file of one version, so that Tenka works with no network.

declare function importScripts(url: string): void;
declare function skipWaiting(): Promise<void>;
declare const offlineFiles: { url: string; revision: string | null }[];

// "make site" writes the list, since the engine is not built with the client.
importScripts("offline-files.js");
const isJapaneseFont = (url: string) => /\/japanese-[^/]*\.woff2$/.test(url);
precacheAndRoute(
  offlineFiles.filter(({ url }) => !isJapaneseFont(url)),
  { ignoreURLParametersMatching: [/./] },
);
clientsClaim();

// The Japanese typeface is kept only once a page has asked for it.
registerRoute(
  ({ url }) => isJapaneseFont(url.pathname),
  new CacheFirst({ cacheName: "tenka-fonts", plugins: [{ cacheDidUpdate: dropOldFonts }] }),
);

async function dropOldFonts({ cacheName }: { cacheName: string }) {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (!offlineFiles.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
  }
}

// A new version waits until a player accepts it, or every tab is closed.
addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void skipWaiting();
});
