import { batch, signal } from "@preact/signals";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { api, unwrap, unwrapStream } from "../../api/client";
import { problemOf } from "../../api/problems";
import type { ChatMessage, OnlineTable, Problem, SecretUse } from "../../api/types";
import { bearer, secretsOf } from "./secrets";

/** A stream sends its first event at once, and then a heartbeat every 20 seconds. If one is late, a proxy is buffering. */
const [firstEventTime, heartbeatTime] = [3000, 25_000];
/** More than two heartbeats. */
const maxSilence = 50_000;
const retryDelays = [300, 1000, 2000, 4000, 8000];
const [pollDelay, pollTimeout] = [1500, 10_000];
const maxMessages = 500;

const sleep = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

/** One online game's table, kept up to date by its event stream, or by polling if a proxy buffers the stream. */
export class TableConnection {
  readonly table = signal<OnlineTable | undefined>(undefined);
  /** The secrets that were sent for the table, each with its role. */
  readonly secrets = signal<(SecretUse & { secret: string })[]>([]);
  readonly chat = signal<ChatMessage[]>([]);
  readonly chatOpen = signal(false);
  readonly connected = signal(true);
  /** The server is there, but has no room for this page's stream. */
  readonly tooManyStreams = signal(false);
  /** Why this browser can no longer open the game. */
  readonly refusal = signal<Problem | undefined>(undefined);

  /** The server's clock minus this one, in milliseconds. */
  private clockOffset = 0;
  private stream?: AbortController;
  /** The secrets that the stream was opened with. */
  private sentSecrets: string[] = [];
  private closed = false;
  /** Set while a proxy is buffering the stream. */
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
    return deadline ? Math.max(0, deadline - Date.now() - this.clockOffset) : undefined;
  }

  async listen(): Promise<void> {
    for (let failures = 0; !this.closed; ) {
      const stream = new AbortController();
      this.stream = stream;
      await this.read(stream, () => (failures = 0)).catch((error) => this.onFailure(error));
      if (stream.signal.reason === "reconnect") continue;
      if (!this.polling) this.connected.value = false;
      // The random delay keeps pages from all reconnecting at once to a restarted server.
      await sleep((retryDelays[Math.min(failures++, retryDelays.length - 1)] ?? 0) * (1 + Math.random()));
    }
  }

  close(): void {
    this.closed = true;
    this.stopPolling();
    this.stream?.abort("reconnect");
  }

  /** Opens the stream again, with the secrets that this browser has now. */
  reconnect(): void {
    this.stream?.abort("reconnect");
  }

  private onFailure(error: unknown) {
    const problem = problemOf(error);
    this.tooManyStreams.value = problem.code === "too_many_streams";
    if (![401, 403, 404].includes(problem.status) || String(this.sentSecrets) !== String(secretsOf(this.id))) return;
    this.refusal.value = problem;
    this.close();
  }

  private async read(stream: AbortController, onOpen: () => void) {
    let timers: ReturnType<typeof setTimeout>[] = [];
    const expectWithin = (time: number) => {
      for (const timer of timers) clearTimeout(timer);
      timers = [setTimeout(() => this.poll(), time), setTimeout(() => stream.abort(), maxSilence)];
    };
    const onHeartbeat = () => {
      this.stopPolling();
      expectWithin(heartbeatTime);
    };
    expectWithin(firstEventTime);
    try {
      const [secrets, last] = [secretsOf(this.id), this.chat.value.at(-1)?.id];
      this.sentSecrets = secrets;
      const request = api.GET("/api/v1/games/{id}/stream", {
        params: this.params,
        headers: { ...bearer(secrets), "Last-Event-ID": last },
        parseAs: "stream",
        signal: stream.signal,
      });
      const events = (await unwrapStream(request))
        .pipeThrough(new EventSourceParserStream({ onComment: onHeartbeat }))
        .getReader();
      for (let next = await events.read(); !next.done; next = await events.read()) {
        const { event, data } = next.value;
        expectWithin(heartbeatTime);
        if (event === "chat") this.addMessages([JSON.parse(data)]);
        if (event !== "table") continue;
        onOpen();
        const table: OnlineTable = JSON.parse(data);
        // A buffered event may be older than the table that was polled.
        if (!this.polling || table.now >= (this.table.value?.now ?? 0)) this.setTable(table, secrets);
      }
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  /** Polls the table and the chat until the stream's heartbeat gets through. */
  private async poll() {
    if (this.polling || this.closed) return;
    const polling = new AbortController();
    this.polling = polling;
    for (let latestMessage = -1; !polling.signal.aborted; await sleep(pollDelay)) {
      const secrets = secretsOf(this.id);
      const options = { headers: bearer(secrets), signal: AbortSignal.timeout(pollTimeout) };
      try {
        const table = await unwrap(api.GET("/api/v1/games/{id}/table", { params: this.params, ...options }));
        if (polling.signal.aborted) return;
        this.setTable(table, secrets);
        if (table.latest_message === latestMessage) continue;
        const params = { ...this.params, query: { after: this.chat.value.at(-1)?.id } };
        this.addMessages(await unwrap(api.GET("/api/v1/games/{id}/chat", { params, ...options })));
        latestMessage = table.latest_message;
      } catch (error) {
        if (polling.signal.aborted) return;
        this.connected.value = false;
        this.onFailure(error);
      }
    }
  }

  private stopPolling() {
    this.polling?.abort();
    this.polling = undefined;
  }

  private setTable(table: OnlineTable, secrets: string[]) {
    this.clockOffset = table.now - Date.now();
    batch(() => {
      this.table.value = table;
      this.secrets.value = table.you.secrets.map((use, i) => ({ ...use, secret: secrets[i] ?? "" }));
      this.connected.value = true;
      this.tooManyStreams.value = false;
    });
  }

  private addMessages(messages: ChatMessage[]) {
    const known = this.chat.value;
    const added = messages.filter(({ id, at }) => !known.some((other) => other.id === id && other.at === at));
    if (added.length > 0) this.chat.value = [...known, ...added].slice(-maxMessages);
  }
}
