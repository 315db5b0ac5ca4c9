import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// The site's service worker. It keeps every file of one version, so that Tenka works with no network.

declare function importScripts(url: string): void;
declare function skipWaiting(): Promise<void>;
declare const offlineFiles: { url: string; revision: string | null }[];

// "make site" writes the list, since the engine is not built with the client.
importScripts("offline-files.js");
precacheAndRoute(offlineFiles, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A new version waits until a player accepts it, or every tab is closed.
addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void skipWaiting();
});
