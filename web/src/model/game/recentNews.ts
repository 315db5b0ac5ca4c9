import type { Event } from "../../api/types";

const isSeason = ({ kind }: Event) => kind === "season";

/**
 * Where the news begins: at the player's last order before this season, so that it holds all that he may have missed,
 * and the whole of a battle that ended the last season. Without such an order, at the last season's start.
 */
export function newsStart(events: Event[]): number {
  const before = events.slice(0, Math.max(0, events.findLastIndex(isSeason)));
  return Math.max(
    0,
    before.findLastIndex((event) => isSeason(event) || (event.kind === "ordered" && !event.data.by)),
  );
}

/** Adds to the news. A new season drops old news, but never the events being added. */
export function withNews(news: Event[], added: Event[]): Event[] {
  const all = [...news, ...added];
  return added.some(isSeason) ? all.slice(Math.min(news.length, newsStart(all))) : all;
}
