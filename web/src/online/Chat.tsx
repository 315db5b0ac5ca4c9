import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, type HallTable, type StoreMessage } from "../api/client";
import { t } from "../i18n";
import { Form, Select } from "../ui/fields";
import { useAction } from "../ui/useAction";
import type { Room } from "./room";

const everyone = -1;

/** At a shared screen, one seat does not see another's private messages. */
export const readableBy = (seat: number) => (message: StoreMessage) =>
  message.to === everyone || message.to === seat || message.from === seat;

export function speakerOf({ name, to }: StoreMessage, table: HallTable): string {
  const speaker = name || t("chat.host");
  return to === everyone ? speaker : t("chat.private", { from: speaker, to: table.seats[to]?.name ?? "" });
}

export function Chat({ room, table, seat }: { room: Room; table: HallTable; seat: number }) {
  const [text, setText] = useState("");
  const [to, setTo] = useState(everyone);
  const log = useRef<HTMLDivElement>(null);
  const act = useAction();
  const messages = room.chat.value.filter(readableBy(seat));
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [messages.at(-1)?.id]);

  async function send() {
    if (!text.trim()) return;
    const request = api.POST("/api/v1/games/{id}/chat", {
      params: { ...room.params, query: { seat } },
      body: { text, to },
    });
    if (await room.ask(request.then((reply) => ({ ...reply, data: true })))) setText("");
  }

  const others = table.seats.flatMap(({ name, bot }, i) => (i === seat || bot ? [] : [[i, name] as const]));
  return (
    <section class="chat" aria-label={t("chat.title")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} class="chat-log small" role="log" aria-label={t("chat.title")} tabIndex={0}>
        {messages.length === 0 && <p class="muted">{t("chat.empty")}</p>}
        {messages.map((message) => (
          <p key={message.id}>
            <strong>
              <bdi>{speakerOf(message, table)}</bdi>:
            </strong>{" "}
            <bdi>{message.text}</bdi>
          </p>
        ))}
      </div>
      {table.you.role === "invitation" ? (
        <p class="small muted">{t("chat.readOnly")}</p>
      ) : (
        <Form look="chat-form" onSubmit={() => act(send)}>
          {table.stage !== "lobby" && seat >= 0 && (
            <Select
              label={t("chat.to")}
              options={[[everyone, t("chat.everyone")], ...others]}
              value={to}
              onChange={setTo}
            />
          )}
          <input
            type="text"
            maxLength={500}
            autocomplete="off"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {t("chat.send")}
          </button>
        </Form>
      )}
    </section>
  );
}
