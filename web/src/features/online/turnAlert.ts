import { useEffect } from "preact/hooks";
import { language, t } from "../../model/i18n";
import { notificationsOn, renewSubscription } from "../../model/online/notifications";
import { closeNotifications, showTurnNotification } from "../../model/online/notifier";
import type { TableConnection } from "../../model/online/tableConnection";
import { announce } from "../../ui/controls/notices";
import { playSound } from "../../ui/controls/sound";

/** Keeps this browser subscribed for the seats that it holds, and closes a game's notifications once it is looked at. */
export function usePushSubscription({ id, secrets, connected }: TableConnection): void {
  const seats = secrets.value.flatMap(({ role, secret }) => (role === "seat" ? [secret] : [])).join();
  useEffect(() => {
    if (seats && connected.value) void renewSubscription(id);
  }, [id, seats, connected.value, language.value]);
  useEffect(() => {
    const close = () => void closeNotifications(id);
    if (document.hasFocus()) close();
    addEventListener("focus", close);
    return () => removeEventListener("focus", close);
  }, [id]);
}

/** Tells a player who is looking elsewhere that a seat at this screen must answer, and returns whether one must. */
export function useTurnAlert(connection: TableConnection | undefined): boolean {
  const table = connection?.table.value;
  const mine = Boolean(table && !table.paused && connection?.holds(table.awaited));
  useEffect(() => {
    if (!table || !mine) return undefined;
    announce(t("online.yourTurn"));
    if (document.hasFocus()) return undefined;
    playSound("season");
    if (!notificationsOn(table.id)) return undefined;
    const shown = showTurnNotification(table.id, table.name).catch(() => undefined); // The tab's title still shows the turn.
    return () => void shown.then((close) => close?.());
  }, [mine]);
  return mine;
}
