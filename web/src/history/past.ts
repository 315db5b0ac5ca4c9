import { api, type Event, got, type Position, type ViewMoment } from "../api/client";

export function loadTimeline({ id, view }: Position, signal: AbortSignal): Promise<ViewMoment[]> {
  return got(api.GET("/api/v1/games/{id}/timeline", { params: { path: { id }, query: { seat: view.seat } }, signal }));
}

const pageSize = 5000;

/** Every event of some kinds, from the first on. */
export async function loadEvents({ id, view }: Position, kinds: Event["kind"][], signal: AbortSignal) {
  const events: Event[] = [];
  for (let from = 0; ; from = (events.at(-1)?.id ?? 0) + 1) {
    const query = { seat: view.seat, from, limit: pageSize, only: [kinds.join()] };
    const page = await got<Event[]>(api.GET("/api/v1/games/{id}/events", { params: { path: { id }, query }, signal }));
    events.push(...page);
    if (page.length < pageSize) return events;
  }
}

/** How many fiefs a lord held at each moment. */
export const extentOf = (timeline: ViewMoment[], person: number): number[] =>
  timeline.map(({ owners }) => owners.filter((owner) => owner === person).length);

/** Every lord who ever held a fief, from the one who held most at once. */
export function greatestLords(timeline: ViewMoment[]): number[] {
  const lords = [...new Set(timeline.flatMap(({ owners }) => owners))].filter((person) => person >= 0);
  return lords
    .map((person) => ({ person, peak: Math.max(...extentOf(timeline, person)) }))
    .sort((a, b) => b.peak - a.peak)
    .map(({ person }) => person);
}
