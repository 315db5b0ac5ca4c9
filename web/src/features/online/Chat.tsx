import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { ChatMessage } from "../../api/types";
import { t } from "../../model/i18n";
import { everyone, Threads } from "../../model/online/chatThreads";
import type { TableConnection } from "../../model/online/tableConnection";
import { Form } from "../../ui/controls/fields";
import { showError } from "../../ui/controls/notices";
import type { TableProps } from "./table";

export const senderName = ({ name }: ChatMessage): string => name || t("chat.host");

export const threadsOf = (connection: TableConnection, seat: number): Threads =>
  new Threads(connection.id, connection.chat.value, connection.table.value?.stage === "lobby" ? "lobby" : seat);

interface ChatProps extends TableProps {
  /** The seat that reads and writes. */
  seat: number;
}

export function Chat({ connection, table, seat }: ChatProps) {
  const threads = threadsOf(connection, seat);
  const writesPrivately = table.stage !== "lobby" && seat >= 0;
  const others = table.seats.flatMap(({ bot }, i) => (writesPrivately && i !== seat && !bot ? [i] : []));
  const to = others.includes(threads.open) ? threads.open : everyone;
  const nameOf = (thread: number) => table.seats[thread]?.name ?? t("chat.everyone");
  const lines = threads.lines(to);

  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [to, lines.at(-1)?.id]);
  useEffect(() => {
    const markRead = () => document.hidden || threads.markRead(to);
    markRead();
    document.addEventListener("visibilitychange", markRead);
    return () => document.removeEventListener("visibilitychange", markRead);
  }, [seat, to, lines.at(-1)?.id]);

  // The box is emptied at once, so that the next line can be typed. A line that fails is put back before it.
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  function send() {
    const text = threads.draft(to);
    if (!text.trim()) return;
    threads.setDraft(to, "");
    const request = { params: { ...connection.params, query: { seat } }, body: { text, to } };
    sending.current = sending.current
      .then(() => unwrap(api.POST("/api/v1/games/{id}/chat", request)))
      .catch((error) => {
        threads.setDraft(to, `${text} ${threads.draft(to)}`.trim());
        showError(error);
      });
  }

  const audience = to === everyone ? t("chat.toEveryone") : t("chat.toOne", { name: nameOf(to) });
  return (
    <section class="chat" aria-label={t("chat.title")}>
      {others.length > 0 && (
        <fieldset class="tabs small" aria-label={t("chat.to")}>
          {[everyone, ...others].map((thread) => {
            const unread = thread === to ? 0 : threads.unread(thread).length;
            return (
              <button key={thread} type="button" aria-pressed={thread === to} onClick={() => (threads.open = thread)}>
                <bdi>{nameOf(thread)}</bdi>
                {unread > 0 && <span class="chip unread">{t("chat.new", { count: unread })}</span>}
              </button>
            );
          })}
        </fieldset>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div key={to} ref={log} class="chat-log small" role="log" aria-label={t("chat.title")} tabIndex={0}>
        {lines.length === 0 && <p class="muted">{t("chat.empty")}</p>}
        {lines.map((message) => (
          <p key={message.id}>
            <strong>
              <bdi>{senderName(message)}</bdi>:
            </strong>{" "}
            <bdi>{message.text}</bdi>
          </p>
        ))}
      </div>
      {table.you.role === "invitation" ? (
        <p class="small muted">{t("chat.readOnly")}</p>
      ) : (
        <Form classes="chat-form" onSubmit={send}>
          <input
            type="text"
            maxLength={500}
            autocomplete="off"
            aria-label={t("chat.message")}
            placeholder={table.you.seats.length > 1 ? t("chat.from", { name: nameOf(seat), audience }) : audience}
            value={threads.draft(to)}
            onInput={(event) => threads.setDraft(to, event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {t("chat.send")}
          </button>
        </Form>
      )}
    </section>
  );
}
