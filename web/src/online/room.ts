import { signal } from "@preact/signals";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { api, got, type HallTable, type Problem, problemOf, type StoreMessage } from "../api/client";
import { complain } from "../ui/notices";
import { keep } from "./keyring";

/** More than two of the server's heartbeats. */
const longestSilence = 50_000;
const retryDelays = [300, 1000, 2000, 4000, 8000];
const keptMessages = 500;

/** One online game's table, kept up to date by its event stream, which resumes by itself. */
export class Room {
  readonly table = signal<HallTable | undefined>(undefined);
  readonly chat = signal<StoreMessage[]>([]);
  readonly connected = signal(true);
  /** The server is there, but has no room for this page's stream. */
  readonly crowded = signal(false);
  /** Why this browser has no place at the table any more. */
  readonly refusal = signal<Problem | undefined>(undefined);

  /** The server's clock less this one. */
  private skew = 0;
  private connection?: AbortController;
  private closed = false;

  constructor(readonly id: string) {}

  get params() {
    return { path: { id: this.id } };
  }

  holds(seat: number): boolean {
    return this.table.value?.you.seats.includes(seat) ?? false;
  }

  /** The milliseconds left on the clock, if it is set. */
  timeLeft(): number | undefined {
    const { deadline = 0, left = 0, paused } = this.table.value ?? {};
    if (paused) return left || undefined;
    return deadline ? Math.max(0, deadline - Date.now() - this.skew) : undefined;
  }

  async listen(): Promise<void> {
    for (let failures = 0; !this.closed; ) {
      const connection = new AbortController();
      this.connection = connection;
      try {
        await this.read(connection, () => (failures = 0));
      } catch (error) {
        this.crowded.value = problemOf(error).code === "too_many_streams";
        if (problemOf(error).status === 401) {
          this.refusal.value = problemOf(error);
          return;
        }
      }
      if (connection.signal.reason === "renewed") continue;
      this.connected.value = false;
      const delay = retryDelays[Math.min(failures++, retryDelays.length - 1)] ?? 0;
      // Spread out, so that a restarted server is not met by everyone at once.
      await new Promise((resolve) => setTimeout(resolve, delay * (1 + Math.random())));
    }
  }

  close(): void {
    this.closed = true;
    this.connection?.abort("renewed");
  }

  /** Keeps a new secret, and opens the stream again as its holder. */
  adopt(secret: string): void {
    keep(this.id, secret);
    this.connection?.abort("renewed");
  }

  /** Asks for a change to the table. The stream brings the result, and a failure is shown. */
  async ask<T>(request: Parameters<typeof got>[0]): Promise<T | undefined> {
    return got<T>(request).catch((error) => void complain(error));
  }

  private async read(connection: AbortController, onOpen: () => void) {
    let watchdog = setTimeout(() => connection.abort(), longestSilence);
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), longestSilence);
    };
    try {
      const last = this.chat.value.at(-1)?.id;
      const headers = last === undefined ? {} : { "Last-Event-ID": String(last) };
      const request = api.GET("/api/v1/games/{id}/stream", {
        params: this.params,
        headers,
        parseAs: "stream",
        signal: connection.signal,
      });
      const body = await got<ReadableStream<BufferSource>>(request);
      const events = body
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream({ onComment: heard }))
        .getReader();
      for (let next = await events.read(); !next.done; next = await events.read()) {
        heard();
        if (next.value.event === "table") onOpen();
        this.receive(next.value.event, JSON.parse(next.value.data));
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  private receive(event: string | undefined, data: unknown) {
    if (event === "table") {
      const table = data as HallTable;
      this.skew = table.now - Date.now();
      this.table.value = table;
      this.connected.value = true;
      this.crowded.value = false;
    } else if (event === "chat") {
      this.chat.value = [...this.chat.value, data as StoreMessage].slice(-keptMessages);
    }
  }
}
