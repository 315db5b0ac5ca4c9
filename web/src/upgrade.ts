// An upgrade renames the parts that a page fetches on demand, so a page that stayed open can get them only by reloading.

import { api, got } from "./api/client";
import { draft } from "./start/draft";

const [reloadedKey, draftKey] = ["tenka.reloaded", "tenka.draft"];

/** Names this version of the page, since the build names its scripts by their content. */
const version = import.meta.url;

/** Notes a reload, and keeps the game that is being set up. It returns whether the reload is surely this version's first. */
function prepareReload(): boolean {
  try {
    const isFirst = sessionStorage.getItem(reloadedKey) !== version;
    sessionStorage.setItem(draftKey, JSON.stringify(draft.peek()));
    sessionStorage.setItem(reloadedKey, version);
    return isFirst;
  } catch {
    return false; // The browser refuses storage.
  }
}

/** Takes up the game that was being set up before a reload. */
export function restoreDraft(): void {
  try {
    draft.value = { ...draft.peek(), ...JSON.parse(sessionStorage.getItem(draftKey) ?? "{}") };
    sessionStorage.removeItem(draftKey);
  } catch {
    // Without storage, nothing was kept.
  }
}

/** Throws unless Tenka answers. A reload would otherwise put the browser's error page in place of this one. */
const checkServer = () => got(api.GET("/api/v1/server"));

/** Reloads at the user's wish. */
export async function reload(): Promise<void> {
  await checkServer();
  prepareReload();
  location.reload();
}

let holdsWork = false;

/** Says that the page holds what no reload keeps, such as the Lab's results. It then reloads only when asked. */
export function holdWork(): void {
  holdsWork = true;
}

/** Fetches a part that fills the page. If that fails, it reloads: once for each version, so that it cannot loop. */
export async function loadOrReload<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const address = location.href;
    await checkServer();
    if (holdsWork || location.href !== address || !prepareReload()) throw error;
    location.reload();
    return new Promise(() => {}); // "Loading…" stays until the page goes.
  }
}
