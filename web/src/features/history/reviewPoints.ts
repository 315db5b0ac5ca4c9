import type { Review } from "../../api/types";
import { type Dated, sameSeason } from "./seasons";

/** The timeline's point for the end of a season. Its first point is the start, which may have the same date. */
export function pointOf(timeline: Dated[], date: Dated): number {
  const point = timeline.findLastIndex((season) => sameSeason(season, date));
  return point < 0 ? timeline.length - 1 : point;
}

/** The winning chance at each point of the timeline. A season that waits in its turnover keeps the last one's. */
export function chancesOf(timeline: Dated[], { start, seasons }: Pick<Review, "start" | "seasons">): number[] {
  let chance = start;
  return timeline.map((date, point) => {
    if (point > 0) chance = seasons.find((season) => sameSeason(season, date))?.chance ?? chance;
    return chance;
  });
}
