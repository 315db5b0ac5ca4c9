import { signal } from "@preact/signals";
import { siteUrl } from "./client";
import type { Start } from "./engineMessages";
import { EngineWorker } from "./engineWorker";
import { ApiError, clientProblem } from "./problems";

// On the site there is no server: requests go to the engine, which runs in two workers.

/** "make site" adds this tag to the page. */
const engineTag = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=tenka-engine]");

export const runsInBrowser = Boolean(engineTag);

/** How much of the engine has arrived, from 0 to 1. It is undefined once the engine runs, and with a server. */
export const engineProgress = signal(runsInBrowser ? 0 : undefined);

/** The browser refuses IndexedDB, so games last only as long as the page. */
export const storageBlocked = signal(false);

/** Whether this page has started a game, or changed one. */
export const hasChangedGames = signal(false);

/** These routes may take long, and play no move. They have a worker of their own, so that they never hold one up. */
const slowRoutes = /\/(outlook|rivals|preview|advice|timeline|review|puzzle|starts|export|link|backup|files|lab\/\w+)$/;
/** These take a body, and store nothing. */
const readOnlyPosts = /\/(abilities|preview|attempt|lab\/\w+)$/;

/** The second worker is started soon, since an update of the site takes its script away, but not while the first page is drawn. */
const secondWorkerDelay = 3000;

const workers: { main?: EngineWorker; slow?: EngineWorker } = {};

const start: Start = {
  engineUrl: siteUrl(engineTag?.content),
  engineBytes: Number(engineTag?.dataset.bytes),
  runtimeUrl: siteUrl(engineTag?.dataset.runtime),
};

/** Returns a worker, and starts it if it has never run or has failed. */
function workerFor(role: keyof typeof workers): EngineWorker {
  if (!workers[role] || workers[role].hasFailed) {
    workers[role] = new EngineWorker(start, (fraction) => (engineProgress.value = fraction));
  }
  return workers[role];
}

/** Stands in for fetch. */
export async function sendToEngine(request: Request): Promise<Response> {
  if (!("WebAssembly" in globalThis)) throw new ApiError(clientProblem("no_webassembly", "no WebAssembly", 500));
  const main = workerFor("main");
  const { module, hasStorage } = await main.ready;
  if (!start.module && hasStorage) setTimeout(() => workerFor("slow"), secondWorkerDelay);
  start.module = module;
  engineProgress.value = undefined;
  storageBlocked.value = !hasStorage;
  const { pathname } = new URL(request.url);
  // Without storage the games are in the main worker's memory, where no other can read them.
  const response = await (hasStorage && slowRoutes.test(pathname) ? workerFor("slow") : main).send(request);
  if (response.ok && request.method !== "GET" && !readOnlyPosts.test(pathname)) hasChangedGames.value = true;
  return response;
}
