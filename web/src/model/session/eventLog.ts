import { signal } from "@preact/signals";
import type { GameApi } from "../../api/game";
import type { Event, Position } from "../../api/types";
import { battleEventKinds } from "../game/battleScene";
import { newsStart, withNews } from "../game/recentNews";

const maxNewsOnOpening = 300;
const maxBattleEvents = 5000;

/** The events that go with a position. */
export interface RecentEvents {
  news: Event[];
  /** Those of the battle in progress. */
  battle: Event[];
}

/** Keeps the news, and fetches the events that a position does not bring with it. */
export class EventLog {
  /** This season's events, from the last move of the season before. */
  readonly news = signal<Event[]>([]);
  /** For each seat that has been shown, the first event that it has not been sent. */
  readonly firstUnread = new Map<number, number>();

  constructor(private readonly api: GameApi) {}

  /** Adds the events that led to a position, and returns those that count as news. */
  add({ view, event_count }: Position, events: Event[]): Event[] {
    const added = events.filter(({ kind }) => !battleEventKinds.includes(kind));
    this.news.value = withNews(this.news.value, added);
    this.firstUnread.set(view.seat, event_count);
    return added;
  }

  /** Fetches what a page that had been open all along would hold. */
  async loadRecent({ view, event_count }: Position): Promise<RecentEvents> {
    const query = { seat: view.seat, before: event_count };
    const events = await this.api.events({ ...query, limit: maxNewsOnOpening, except: battleEventKinds });
    const from = view.battle && events.findLast(({ kind }) => kind === "battle_opened")?.id;
    const battle = from === undefined ? [] : await this.api.events({ ...query, from, limit: maxBattleEvents });
    return { news: events.slice(newsStart(events)), battle };
  }

  /** Fetches one battle, from the event that opened it to its end. */
  async loadBattle(seat: number, opening: number): Promise<Event[]> {
    const events = await this.api.events({ seat, from: opening, limit: maxBattleEvents });
    const end = events.findIndex(({ kind }) => kind === "battle_closed");
    return end < 0 ? events : events.slice(0, end + 1);
  }
}
