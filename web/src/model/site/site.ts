import { effect, signal } from "@preact/signals";
import { transport } from "../../api/client";
import { hasChangedGames, sendToEngine, storageBlocked } from "../../api/engine";
import { preventAutoReload } from "../app/reload";
import { loadServerInfo } from "../app/server";
import { stored } from "../app/stored";
import { workOffline } from "./updates";

/** The browser has not promised to keep Tenka's storage. */
export const mayBeErased = signal(!navigator.storage);

/** The player has been told so. */
export const knowsOfErasure = stored("knowsOfErasure", false);

/** Asks the browser to keep the games. Some put the question to the player, so it waits until there is a game. */
async function requestPersistence() {
  mayBeErased.value = !(await navigator.storage?.persist?.().catch(() => false));
}

function warnBeforeLeaving() {
  preventAutoReload();
  addEventListener("beforeunload", (event) => event.preventDefault());
}

/** Sets the page up to run with no server. */
export async function startSite(): Promise<void> {
  transport.send = sendToEngine;
  effect(() => {
    if (hasChangedGames.value) storageBlocked.value ? warnBeforeLeaving() : void requestPersistence();
  });
  // The screens report an engine that does not load. Without a service worker, the site still works online.
  await Promise.allSettled([
    navigator.storage?.persisted?.().then((persisted) => (mayBeErased.value = !persisted)),
    // The offline copy is made once the engine is here, so that the two do not share the line.
    loadServerInfo().then(() => (storageBlocked.value ? undefined : workOffline())),
  ]);
}
