import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import offlineWorkerUrl from "./offline.worker?worker&url";

/** Set while a new version of the site is on offer. Calling it reloads this tab into that version. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** Keeps the site's files for use with no network, and looks for a new version whenever the player returns to the tab. */
export async function workOffline(): Promise<void> {
  if (!navigator.serviceWorker) return; // It needs https, or this machine.
  // A host's caching must not hide a new list of files.
  const workbox = new Workbox(offlineWorkerUrl, { updateViaCache: "none" });
  const reload = () => location.reload();
  workbox.addEventListener("waiting", () => {
    acceptUpdate.value = () => {
      workbox.addEventListener("controlling", reload);
      workbox.messageSkipWaiting();
    };
  });
  let hasVersion = navigator.serviceWorker.controller?.scriptURL === new URL(offlineWorkerUrl, location.href).href;
  workbox.addEventListener("controlling", () => {
    if (hasVersion) acceptUpdate.value = reload; // Another tab has accepted it. This one plays on as it is.
    hasVersion = true;
  });
  await workbox.register();
  document.addEventListener("visibilitychange", () => document.hidden || workbox.update().catch(() => {}));
}
