import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { OnlineTable } from "../../api/types";
import { t } from "../../model/i18n";
import { everyone } from "../../model/online/chatThreads";
import type { TableConnection } from "../../model/online/tableConnection";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { announce } from "../../ui/controls/notices";
import { Chat, senderName, threadsOf } from "./Chat";
import { Countdown } from "./Clock";
import { LinkNotices } from "./Links";
import { type TableProps, updateTable } from "./table";

function statusOf(table: OnlineTable, seat: number, hasStandIn: boolean): string {
  if (table.awaited < 0) return t("turnPanel.over");
  if (table.paused) return t("online.paused");
  if (hasStandIn) return t("online.hasStandIn");
  return table.awaited === seat
    ? t("online.yourTurn")
    : t("online.awaiting", { name: table.seats[table.awaited]?.name ?? "" });
}

/** The strip under the top bar of an online game: who is awaited, the clock, and the way to the chat. */
export function TableBar({ connection }: { connection: TableConnection }) {
  const { session, screen, position } = useGame();
  const table = connection.table.value;
  const { seat } = position.view;
  if (!table) return null;

  const hasStandIn = position.stood_in.includes(seat) && !position.result;
  const mine = connection.holds(table.awaited) && !table.paused;
  return (
    <>
      <div class="table-head">
        <section class={mine ? "table-bar mine" : "table-bar"} aria-label={t("online.bar")}>
          <strong role="status">{statusOf(table, seat, hasStandIn)}</strong>
          <Countdown connection={connection} />
          {table.paused && table.you.host && table.awaited >= 0 && (
            <Button icon="play" onClick={() => updateTable(connection, { paused: false })}>
              {t("host.resume")}
            </Button>
          )}
          {hasStandIn && (
            <Button
              classes="primary"
              onClick={() => session.configure((known) => session.api.setStandIn(known, false))}
            >
              {t("online.back")}
            </Button>
          )}
          <ChatButton connection={connection} seat={seat} />
          <Button onClick={() => (screen.dialog.value = "table")}>{t("screen.table")}</Button>
        </section>
        <LinkNotices connection={connection} />
      </div>
      {connection.chatOpen.value && <ChatPanel {...{ connection, table, seat }} />}
    </>
  );
}

/** Counts the unread messages, and shows the latest. It is hidden with the game while the screen is handed over. */
function ChatButton({ connection, seat }: { connection: TableConnection; seat: number }) {
  const threads = threadsOf(connection, seat);
  const open = connection.chatOpen.value;
  const unread = threads.unread();
  const latest = open ? undefined : unread.at(-1);
  const preview =
    latest &&
    t(latest.to === everyone ? "chat.line" : "chat.privateLine", { name: senderName(latest), text: latest.text });
  useEffect(() => {
    if (preview) announce(preview);
  }, [latest?.id]);
  return (
    <>
      <bdi class="chat-preview small">{preview}</bdi>
      <Button
        classes={latest ? "primary" : ""}
        shortcut=";"
        pressed={open}
        onClick={() => (connection.chatOpen.value = !open)}
      >
        {latest ? t("online.unread", { count: unread.length }) : t("chat.title")}
      </Button>
    </>
  );
}

/** The chat beside the game, or above it on a narrow screen. */
function ChatPanel({ connection, table, seat }: TableProps & { seat: number }) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone, the keyboard would cover the game.
    if (!matchMedia("(pointer: coarse)").matches) panel.current?.querySelector("input")?.focus();
  }, []);
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    connection.chatOpen.value = false;
  }
  return (
    <aside ref={panel} class="chat-panel paper" onKeyDown={closeOnEscape}>
      <Chat {...{ connection, table, seat }} />
    </aside>
  );
}
