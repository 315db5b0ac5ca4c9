import { batch, signal } from "@preact/signals";
import { EventSourceParserStream } from "eventsource-parser/stream";
import {
  api,
  got,
  type HallSecretUse,
  type HallTable,
  type Problem,
  problemOf,
  type StoreMessage,
} from "../api/client";
import { complain } from "../ui/notices";
import { bearer, keep, secretsOf } from "./keyring";

/** A stream sends its first event at once, and then a heartbeat every 20 seconds. One that is later is being held back. */
const [firstEventTime, heartbeatTime] = [3000, 25_000];
/** More than two heartbeats. */
const longestSilence = 50_000;
const retryDelays = [300, 1000, 2000, 4000, 8000];
const [pollDelay, pollTimeout] = [1500, 10_000];
const keptMessages = 500;

const sleep = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

/** One online game's table, kept up to date by its event stream or, where a tunnel holds that back, by asking again. */
export class Room {
  readonly table = signal<HallTable | undefined>(undefined);
  /** The secrets that the table was asked for with, and what each is. */
  readonly secrets = signal<(HallSecretUse & { secret: string })[]>([]);
  readonly chat = signal<StoreMessage[]>([]);
  readonly chatOpen = signal(false);
  readonly connected = signal(true);
  /** The server is there, but has no room for this page's stream. */
  readonly crowded = signal(false);
  /** Why this browser has no place at the table any more. */
  readonly refusal = signal<Problem | undefined>(undefined);

  /** The server's clock less this one. */
  private skew = 0;
  private connection?: AbortController;
  /** The secrets that the stream was opened with. */
  private sent: string[] = [];
  private closed = false;
  /** Set while the stream is held back. */
  private polling?: AbortController;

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
      await this.read(connection, () => (failures = 0)).catch((error) => this.noteFailure(error));
      if (connection.signal.reason === "renewed") continue;
      if (!this.polling) this.connected.value = false;
      // Spread out, so that a restarted server is not met by everyone at once.
      await sleep((retryDelays[Math.min(failures++, retryDelays.length - 1)] ?? 0) * (1 + Math.random()));
    }
  }

  close(): void {
    this.closed = true;
    this.stopPolling();
    this.connection?.abort("renewed");
  }

  /** Opens the stream again, as the holder of the secrets that this browser has now. */
  renew(): void {
    this.connection?.abort("renewed");
  }

  /** Keeps a new secret, and opens the stream again as its holder. */
  adopt(secret: string): void {
    keep(this.id, secret);
    this.renew();
  }

  /** Asks for a change to the table. The stream brings the result, and a failure is shown. */
  async ask<T>(request: Parameters<typeof got>[0]): Promise<T | undefined> {
    return got<T>(request).catch((error) => void complain(error));
  }

  private noteFailure(error: unknown) {
    const problem = problemOf(error);
    this.crowded.value = problem.code === "too_many_streams";
    if (![401, 403, 404].includes(problem.status) || String(this.sent) !== String(secretsOf(this.id))) return;
    this.refusal.value = problem;
    this.close();
  }

  private async read(connection: AbortController, onOpen: () => void) {
    let timers: ReturnType<typeof setTimeout>[] = [];
    const expectWithin = (time: number) => {
      for (const timer of timers) clearTimeout(timer);
      timers = [setTimeout(() => this.poll(), time), setTimeout(() => connection.abort(), longestSilence)];
    };
    const onHeartbeat = () => {
      this.stopPolling();
      expectWithin(heartbeatTime);
    };
    expectWithin(firstEventTime);
    try {
      const [secrets, last] = [secretsOf(this.id), this.chat.value.at(-1)?.id];
      this.sent = secrets;
      const request = api.GET("/api/v1/games/{id}/stream", {
        params: this.params,
        headers: { ...bearer(secrets), "Last-Event-ID": last },
        parseAs: "stream",
        signal: connection.signal,
      });
      const body = await got<ReadableStream<BufferSource>>(request);
      const events = body
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream({ onComment: onHeartbeat }))
        .getReader();
      for (let next = await events.read(); !next.done; next = await events.read()) {
        const { event, data } = next.value;
        expectWithin(heartbeatTime);
        if (event === "chat") this.addMessages([JSON.parse(data)]);
        if (event !== "table") continue;
        onOpen();
        const table: HallTable = JSON.parse(data);
        // What was held back may be older than what has been asked for since.
        if (!this.polling || table.now >= (this.table.value?.now ?? 0)) this.setTable(table, secrets);
      }
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  /** Asks for the table and the chat again and again, until the stream's heartbeat gets through. */
  private async poll() {
    if (this.polling || this.closed) return;
    const polling = new AbortController();
    this.polling = polling;
    for (let latestMessage = -1; !polling.signal.aborted; await sleep(pollDelay)) {
      const secrets = secretsOf(this.id);
      const options = { headers: bearer(secrets), signal: AbortSignal.timeout(pollTimeout) };
      try {
        const table = await got<HallTable>(api.GET("/api/v1/games/{id}/table", { params: this.params, ...options }));
        if (polling.signal.aborted) return;
        this.setTable(table, secrets);
        if (table.latest_message === latestMessage) continue;
        const params = { ...this.params, query: { after: this.chat.value.at(-1)?.id } };
        this.addMessages(await got(api.GET("/api/v1/games/{id}/chat", { params, ...options })));
        latestMessage = table.latest_message;
      } catch (error) {
        if (polling.signal.aborted) return;
        this.connected.value = false;
        this.noteFailure(error);
      }
    }
  }

  private stopPolling() {
    this.polling?.abort();
    this.polling = undefined;
  }

  private setTable(table: HallTable, secrets: string[]) {
    this.skew = table.now - Date.now();
    batch(() => {
      this.table.value = table;
      this.secrets.value = table.you.secrets.map((use, i) => ({ ...use, secret: secrets[i] ?? "" }));
      this.connected.value = true;
      this.crowded.value = false;
    });
  }

  private addMessages(messages: StoreMessage[]) {
    const known = this.chat.value;
    const added = messages.filter(({ id, at }) => !known.some((other) => other.id === id && other.at === at));
    if (added.length > 0) this.chat.value = [...known, ...added].slice(-keptMessages);
  }
}
