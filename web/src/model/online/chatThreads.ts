import type { ChatMessage } from "../../api/types";
import { stored } from "../app/stored";

/** The thread that everyone reads. A private thread has the number of the other seat. */
export const everyone = -1;

interface SeatChatState {
  /** The thread that is open. */
  to?: number;
  drafts?: Record<number, string>;
  /** For each thread, the id of the latest line that was shown. */
  read?: Record<number, number>;
}

/** What each seat of each game has open, typed and read. The lobby has one entry, since its seats' numbers change. */
export const chatState = stored<Record<string, Record<string, SeatChatState>>>("chat", {});

/** The chat as one seat sees it. At a shared screen, a seat sees neither another's private lines nor its drafts. */
export class Threads {
  constructor(
    private readonly game: string,
    private readonly messages: ChatMessage[],
    private readonly seat: number | "lobby",
  ) {}

  get open(): number {
    return this.state.to ?? everyone;
  }

  set open(to: number) {
    this.update({ to });
  }

  lines(thread: number): ChatMessage[] {
    return this.messages.filter((message) => this.threadOf(message) === thread);
  }

  draft(thread: number): string {
    return this.state.drafts?.[thread] ?? "";
  }

  setDraft(thread: number, text: string): void {
    this.update({ drafts: { ...this.state.drafts, [thread]: text } });
  }

  /** The unread messages of one thread, or of all. Writing in a thread marks its earlier messages as read. */
  unread(thread?: number): ChatMessage[] {
    const read: Record<number, number> = { ...this.state.read };
    read[everyone] = Math.max(read[everyone] ?? 0, chatState.value[this.game]?.lobby?.read?.[everyone] ?? 0);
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
    if (latest !== undefined) this.update({ read: { ...this.state.read, [thread]: latest } });
  }

  private threadOf({ from, to }: ChatMessage): number | undefined {
    if (to === everyone || from === this.seat) return to;
    return to === this.seat ? from : undefined;
  }

  private get state(): SeatChatState {
    return chatState.value[this.game]?.[this.seat] ?? {};
  }

  private update(change: SeatChatState) {
    const seats = { ...chatState.value[this.game], [this.seat]: { ...this.state, ...change } };
    chatState.value = { ...chatState.value, [this.game]: seats };
  }
}
