import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { play } from "../sound";
import { announce } from "../ui/notices";
import type { Room } from "./room";

async function showNotification(body: string): Promise<Notification | undefined> {
  const [title, options] = [t("online.yourTurn"), { body, tag: location.hash, icon: "/favicon.svg" }];
  try {
    const note = new Notification(title, options);
    note.onclick = () => focus();
    return note;
  } catch {
    // Phones show notifications only through a service worker.
    await navigator.serviceWorker.register("/notifier.js");
    const worker = await navigator.serviceWorker.ready;
    await worker.showNotification(title, { ...options, data: location.href });
    return (await worker.getNotifications({ tag: options.tag }))[0];
  }
}

/** Tells a player who is looking elsewhere that a seat at this screen must answer, and returns whether one must. */
export function useTurnAlert(room: Room | undefined): boolean {
  const table = room?.table.value;
  const mine = Boolean(table && !table.paused && room?.holds(table.awaited));
  useEffect(() => {
    if (!mine) return undefined;
    announce(t("online.yourTurn"));
    if (document.hasFocus()) return undefined;
    play("season");
    if (globalThis.Notification?.permission !== "granted") return undefined;
    const shown = showNotification(table?.name ?? "").catch(() => undefined); // The title still says it.
    return () => void shown.then((note) => note?.close());
  }, [mine]);
  return mine;
}
