import type { StoreMessage } from "../api/client";
import { stored } from "../stored";

/** The thread that everyone reads. Any other is named by the seat at its far end. */
export const everyone = -1;

interface Memory {
  /** The thread that is open. */
  to?: number;
  drafts?: Record<number, string>;
  /** For each thread, the id of the latest line that was shown. */
  read?: Record<number, number>;
}

/** What each seat of each game has open, typed and read. The lobby has one entry, since its seats' numbers change. */
export const chatMemory = stored<Record<string, Record<string, Memory>>>("chat", {});

/** The chat as one seat has it. At a shared screen, a seat sees neither another's private lines nor its drafts. */
export class Threads {
  constructor(
    private readonly game: string,
    private readonly messages: StoreMessage[],
    private readonly seat: number | "lobby",
  ) {}

  get open(): number {
    return this.memory.to ?? everyone;
  }

  set open(to: number) {
    this.remember({ to });
  }

  lines(thread: number): StoreMessage[] {
    return this.messages.filter((message) => this.threadOf(message) === thread);
  }

  draft(thread: number): string {
    return this.memory.drafts?.[thread] ?? "";
  }

  setDraft(thread: number, text: string): void {
    this.remember({ drafts: { ...this.memory.drafts, [thread]: text } });
  }

  /** The lines that are still to be shown, of one thread or of all. Whoever has written has read what came before. */
  unread(thread?: number): StoreMessage[] {
    const read: Record<number, number> = { ...this.memory.read };
    read[everyone] = Math.max(read[everyone] ?? 0, chatMemory.value[this.game]?.lobby?.read?.[everyone] ?? 0);
    for (const message of this.messages.filter(({ from }) => from >= 0 && from === this.seat)) {
      read[message.to] = Math.max(read[message.to] ?? 0, message.id);
    }
    return this.messages.filter((message) => {
      const own = this.threadOf(message);
      return own !== undefined && own === (thread ?? own) && message.id > (read[own] ?? 0);
    });
  }

  markRead(thread: number): void {
    const latest = this.lines(thread).at(-1)?.id;
    if (latest !== undefined) this.remember({ read: { ...this.memory.read, [thread]: latest } });
  }

  private threadOf({ from, to }: StoreMessage): number | undefined {
    if (to === everyone || from === this.seat) return to;
    return to === this.seat ? from : undefined;
  }

  private get memory(): Memory {
    return chatMemory.value[this.game]?.[this.seat] ?? {};
  }

  private remember(change: Memory) {
    const seats = { ...chatMemory.value[this.game], [this.seat]: { ...this.memory, ...change } };
    chatMemory.value = { ...chatMemory.value, [this.game]: seats };
  }
}
