import { GameApi } from "../../api/game";
import type { Event, Position } from "../../api/types";
import { ownerChangeKinds, type Season, seasonsOf } from "./seasons";

const pageSize = 5000;

/** Every event of some kinds, from the first on. */
async function loadEvents(game: GameApi, seat: number, kinds: Event["kind"][], signal: AbortSignal) {
  const events: Event[] = [];
  for (let from = 0; ; from = (events.at(-1)?.id ?? 0) + 1) {
    const page = await game.events({ seat, from, limit: pageSize, only: kinds }, signal);
    events.push(...page);
    if (page.length < pageSize) return events;
  }
}

/** A game's seasons, with the events that moved fiefs and those of some more kinds. */
export async function loadHistory({ id, view }: Position, signal: AbortSignal, kinds: Event["kind"][] = []) {
  const game = new GameApi(id);
  const [timeline, events] = await Promise.all([
    game.timeline(view.seat, signal),
    loadEvents(game, view.seat, [...ownerChangeKinds, ...kinds], signal),
  ]);
  return { seasons: seasonsOf(timeline, events), events };
}

/** How many fiefs a lord held at the end of each season. */
export const fiefCountsOf = (seasons: Season[], person: number): number[] =>
  seasons.map(({ owners }) => owners.filter((owner) => owner === person).length);

/** Every lord who ever held a fief, from the one who held most at once. */
export function greatestLords(seasons: Season[]): number[] {
  const lords = [...new Set(seasons.flatMap(({ owners }) => owners))].filter((person) => person >= 0);
  return lords
    .map((person) => ({ person, peak: Math.max(...fiefCountsOf(seasons, person)) }))
    .sort((a, b) => b.peak - a.peak)
    .map(({ person }) => person);
}
