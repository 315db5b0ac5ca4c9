import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { HallTable } from "../api/client";
import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { Chat, speakerOf, threadsOf } from "./Chat";
import { Countdown } from "./Clock";
import { rule } from "./HostControls";
import { LinkNotices } from "./Links";
import type { Room } from "./room";
import { everyone } from "./threads";

function statusOf(table: HallTable, seat: number, stoodIn: boolean): string {
  if (table.awaited < 0) return t("desk.over");
  if (table.paused) return t("online.paused");
  if (stoodIn) return t("online.stoodIn");
  return table.awaited === seat
    ? t("online.yourTurn")
    : t("online.awaiting", { name: table.seats[table.awaited]?.name ?? "" });
}

/** The strip under the top bar of an online game: who is awaited, the clock, and the way to the chat. */
export function TableBar({ room }: { room: Room }) {
  const { session, position } = useGame();
  const table = room.table.value;
  const { seat } = position.view;
  if (!table) return null;

  const stoodIn = position.stood_in.includes(seat) && !position.result;
  const mine = room.holds(table.awaited) && !table.paused;
  return (
    <>
      <div class="table-head">
        <section class={mine ? "table-bar mine" : "table-bar"} aria-label={t("online.bar")}>
          <strong role="status">{statusOf(table, seat, stoodIn)}</strong>
          <Countdown room={room} />
          {table.paused && table.you.host && table.awaited >= 0 && (
            <Button icon="play" onClick={() => rule(room, { paused: false })}>
              {t("host.resume")}
            </Button>
          )}
          {stoodIn && (
            <Button look="primary" onClick={() => session.standIn(false)}>
              {t("online.back")}
            </Button>
          )}
          <ChatButton room={room} seat={seat} />
          <Button onClick={() => (session.dialog.value = "table")}>{t("screen.table")}</Button>
        </section>
        <LinkNotices room={room} />
      </div>
      {room.chatOpen.value && <ChatPanel {...{ room, table, seat }} />}
    </>
  );
}

/** Counts the lines that are unread, and shows the latest. It goes with the rest of the screen when a curtain falls. */
function ChatButton({ room, seat }: { room: Room; seat: number }) {
  const threads = threadsOf(room, seat);
  const open = room.chatOpen.value;
  const unread = threads.unread();
  const latest = open ? undefined : unread.at(-1);
  const preview =
    latest &&
    t(latest.to === everyone ? "chat.line" : "chat.privateLine", { name: speakerOf(latest), text: latest.text });
  useEffect(() => {
    if (preview) announce(preview);
  }, [latest?.id]);
  return (
    <>
      <bdi class="chat-preview small">{preview}</bdi>
      <Button look={latest ? "primary" : ""} shortcut=";" pressed={open} onClick={() => (room.chatOpen.value = !open)}>
        {latest ? t("online.unread", { count: unread.length }) : t("chat.title")}
      </Button>
    </>
  );
}

/** The chat beside the game, or above it on a narrow screen. */
function ChatPanel({ room, table, seat }: { room: Room; table: HallTable; seat: number }) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone, the keyboard would cover the game.
    if (!matchMedia("(pointer: coarse)").matches) panel.current?.querySelector("input")?.focus();
  }, []);
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    room.chatOpen.value = false;
  }
  return (
    <aside ref={panel} class="chat-panel washi" onKeyDown={closeOnEscape}>
      <Chat {...{ room, table, seat }} />
    </aside>
  );
}
