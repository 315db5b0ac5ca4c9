import { api, type Event, got, type Position, type ViewMoment } from "../api/client";
import { handoverKinds, type Season, seasonsOf } from "./seasons";

function loadTimeline({ id, view }: Position, signal: AbortSignal): Promise<ViewMoment[]> {
  return got(api.GET("/api/v1/games/{id}/timeline", { params: { path: { id }, query: { seat: view.seat } }, signal }));
}

const pageSize = 5000;

/** Every event of some kinds, from the first on. */
async function loadEvents({ id, view }: Position, kinds: Event["kind"][], signal: AbortSignal) {
  const events: Event[] = [];
  for (let from = 0; ; from = (events.at(-1)?.id ?? 0) + 1) {
    const query = { seat: view.seat, from, limit: pageSize, only: [kinds.join()] };
    const page = await got<Event[]>(api.GET("/api/v1/games/{id}/events", { params: { path: { id }, query }, signal }));
    events.push(...page);
    if (page.length < pageSize) return events;
  }
}

/** A game's seasons, with the events that moved fiefs and those of some more kinds. */
export async function loadPast(position: Position, signal: AbortSignal, kinds: Event["kind"][] = []) {
  const [timeline, events] = await Promise.all([
    loadTimeline(position, signal),
    loadEvents(position, [...handoverKinds, ...kinds], signal),
  ]);
  return { seasons: seasonsOf(timeline, events), events };
}

/** How many fiefs a lord held at the end of each season. */
export const extentOf = (seasons: Season[], person: number): number[] =>
  seasons.map(({ owners }) => owners.filter((owner) => owner === person).length);

/** Every lord who ever held a fief, from the one who held most at once. */
export function greatestLords(seasons: Season[]): number[] {
  const lords = [...new Set(seasons.flatMap(({ owners }) => owners))].filter((person) => person >= 0);
  return lords
    .map((person) => ({ person, peak: Math.max(...extentOf(seasons, person)) }))
    .sort((a, b) => b.peak - a.peak)
    .map(({ person }) => person);
}
