import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { notify } from "../ui/notices";
import { readableBy, speakerOf } from "./Chat";
import { Countdown } from "./Clock";
import type { Room } from "./room";

/** The strip under the top bar of an online game: who is awaited, the clock, and the way to the chat. */
export function TableBar({ room }: { room: Room }) {
  const { session, position } = useGame();
  const table = room.table.value;
  const { seat } = position.view;
  const mine = room.holds(table?.awaited ?? -1);
  const unread = useUnread(room, seat, session.dialog.value === "table");
  if (!table) return null;

  const name = table.seats[table.awaited]?.name ?? "";
  const stoodIn = position.stood_in.includes(seat) && !position.result;
  const status = table.paused
    ? t("online.paused")
    : table.awaited < 0
      ? t("desk.over")
      : table.awaited === seat
        ? t("online.yourTurn")
        : t("online.awaiting", { name });
  return (
    <section class={mine ? "table-bar mine" : "table-bar"} aria-label={t("screen.table")}>
      <strong>{stoodIn ? t("online.stoodIn") : status}</strong>
      {stoodIn ? (
        <Button look="primary" onClick={() => session.standIn(false)}>
          {t("online.back")}
        </Button>
      ) : (
        <Countdown room={room} />
      )}
      <Button shortcut=";" onClick={() => (session.dialog.value = "table")}>
        {unread > 0 ? t("online.unread", { count: unread }) : t("screen.table")}
      </Button>
    </section>
  );
}

/** Counts the messages that have come since the chat was last open, and shows each as it comes. */
function useUnread(room: Room, seat: number, reading: boolean): number {
  const since = useRef(room.table.peek()?.now ?? 0);
  const [readTo, setReadTo] = useState(-1);
  const fresh = room.chat.value
    .filter(readableBy(seat))
    .filter(({ id, at, from }) => id > readTo && at >= since.current && (from !== seat || seat < 0));
  const latest = fresh.at(-1);
  useEffect(() => {
    const table = room.table.peek();
    if (latest && reading) setReadTo(latest.id);
    else if (latest && table) notify(`${speakerOf(latest, table)}: ${latest.text}`, "info");
  }, [latest?.id, reading]);
  return reading ? 0 : fresh.length;
}
