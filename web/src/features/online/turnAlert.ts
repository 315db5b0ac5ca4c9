import { useEffect } from "preact/hooks";
import { siteUrl } from "../../api/client";
import { t } from "../../model/i18n";
import type { TableConnection } from "../../model/online/tableConnection";
import { announce } from "../../ui/controls/notices";
import { playSound } from "../../ui/controls/sound";

async function showNotification(body: string): Promise<Notification | undefined> {
  const [title, options] = [t("online.yourTurn"), { body, tag: location.hash, icon: siteUrl("favicon.svg") }];
  try {
    const note = new Notification(title, options);
    note.onclick = () => focus();
    return note;
  } catch {
    // Phones show notifications only through a service worker.
    await navigator.serviceWorker.register(siteUrl("notifier.js"));
    const worker = await navigator.serviceWorker.ready;
    await worker.showNotification(title, { ...options, data: location.href });
    return (await worker.getNotifications({ tag: options.tag }))[0];
  }
}

/** Tells a player who is looking elsewhere that a seat at this screen must answer, and returns whether one must. */
export function useTurnAlert(connection: TableConnection | undefined): boolean {
  const table = connection?.table.value;
  const mine = Boolean(table && !table.paused && connection?.holds(table.awaited));
  useEffect(() => {
    if (!mine) return undefined;
    announce(t("online.yourTurn"));
    if (document.hasFocus()) return undefined;
    playSound("season");
    if (globalThis.Notification?.permission !== "granted") return undefined;
    const shown = showNotification(table?.name ?? "").catch(() => undefined); // The tab's title still shows the turn.
    return () => void shown.then((note) => note?.close());
  }, [mine]);
  return mine;
}
