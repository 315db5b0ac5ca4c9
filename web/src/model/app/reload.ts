import type { Signal } from "@preact/signals";

// An upgrade renames the scripts that load on demand, so a page that stayed open must reload to get them.

import { api, unwrap } from "../../api/client";

const reloadedKey = "tenka.reloaded";

/** Identifies this version of the page, since a script's file name has a hash of its content. */
const version = import.meta.url;

/** The forms that survive a reload, by their keys in session storage. */
const keptForms = new Map<string, Signal<object>>();

/** Makes a form survive a reload that this file causes, and restores it if one has just happened. */
export function keepAcrossReload<T extends object>(key: string, form: Signal<T>): void {
  keptForms.set(key, form);
  try {
    form.value = { ...form.peek(), ...JSON.parse(sessionStorage.getItem(key) ?? "{}") };
    sessionStorage.removeItem(key);
  } catch {
    // Without storage, nothing was kept.
  }
}

/** Saves the forms and records the reload. Returns true only if this version is known not to have reloaded before. */
function prepareReload(): boolean {
  try {
    const isFirst = sessionStorage.getItem(reloadedKey) !== version;
    for (const [key, form] of keptForms) sessionStorage.setItem(key, JSON.stringify(form.peek()));
    sessionStorage.setItem(reloadedKey, version);
    return isFirst;
  } catch {
    return false; // The browser refuses storage.
  }
}

/** Throws unless Tenka answers. A reload would otherwise put the browser's error page in place of this one. */
const checkServer = () => unwrap(api.GET("/api/v1/server"));

/** Reloads when the user asks to. */
export async function reload(): Promise<void> {
  await checkServer();
  prepareReload();
  location.reload();
}

let autoReloadPrevented = false;

/** Call it when the page holds something that a reload would lose, such as the Lab's results. */
export function preventAutoReload(): void {
  autoReloadPrevented = true;
}

/** Loads a screen's script. If that fails it reloads the page, but only once for each version, so that it cannot loop. */
export async function loadOrReload<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const address = location.href;
    await checkServer();
    if (autoReloadPrevented || location.href !== address || !prepareReload()) throw error;
    location.reload();
    return new Promise(() => {}); // "Loading…" stays until the reload.
  }
}
