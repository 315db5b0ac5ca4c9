import type { Event, Ordered, ViewMoment } from "../../api/types";

/** The events by which a fief changes hands during a season's turns. */
export const ownerChangeKinds: Event["kind"][] = ["fief_taken", "vacated", "lord_rose"];

export interface Dated {
  year: number;
  season: number;
}

/** The map at the end of a season. Its realms are from the start of that season. */
export interface Season extends Dated, Pick<ViewMoment, "owners" | "capitals" | "realms"> {
  /** The entry of the server's timeline from which this season can be played again, if it has one. */
  entry?: number;
}

export const sameSeason = (a: Dated, b?: Dated): boolean => a.year === b?.year && a.season === b.season;

const following = ({ year, season }: Dated): Dated => ({
  year: year + (season === 3 ? 1 : 0),
  season: (season + 1) % 4,
});

/**
 * The land as the game began, dated by the first season played, and then at the end of each season.
 * The server's timeline has each season's start instead, which would date a conquest a season late.
 */
export function seasonsOf(timeline: ViewMoment[], events: Event[]): Season[] {
  const [first, present] = [timeline[0], timeline.at(-1)];
  if (!first || !present) return [];
  const seasons: Season[] = [{ ...first, ...(first.season_over && following(first)), entry: 0 }];
  timeline.slice(0, -1).forEach((start, entry) => {
    if (entry === 0 && start.season_over) return;
    const next = timeline[entry + 1] ?? present;
    seasons.push({ ...(sameSeason(start, next) ? next : played(start, next, events)), entry });
  });
  // A game can stop, or wait, in the middle of a turnover.
  if (!sameSeason(present, timeline.at(-2))) seasons.push(present);
  return seasons;
}

/** A season's start, with the changes of its turns and without those of the next season's turnover. */
function played(start: ViewMoment, next: ViewMoment, events: Event[]): Season {
  const owners = [...start.owners];
  for (const event of events) {
    if (event.id < start.next_event || !sameSeason(start, event)) continue;
    if (event.kind === "fief_taken") owners[event.data.fief] = event.data.to;
    if (event.kind === "lord_rose") owners[event.data.fief] = event.data.person;
    if (event.kind === "vacated") owners[event.data.fief] = -1;
  }
  // A lord who leads a conquest moves his capital there, which only the next moment shows.
  const stillHeld = (moment: ViewMoment) => moment.capitals.filter((fief) => moment.owners[fief] === owners[fief]);
  const capitals = new Map([...stillHeld(start), ...stillHeld(next)].map((fief) => [owners[fief], fief]));
  return { ...start, owners, capitals: [...capitals.values()] };
}

/**
 * The orders given in a season: all that the events hold, or one lord's. A finished game's chronicle has every
 * player's, so it follows who held each fief, from the season before.
 */
export function ordersIn(events: Event[], before: Season, season: Dated, person?: number): Ordered[] {
  const owners = [...before.owners];
  return events.flatMap((event) => {
    if (!sameSeason(season, event)) return [];
    if (event.kind === "fief_taken") owners[event.data.fief] = event.data.to;
    if (event.kind === "auction_won") owners[event.data.fief] = event.data.person;
    const isOrder = event.kind === "ordered" && event.data.answer.order !== "vassals";
    return isOrder && (person === undefined || owners[event.data.fief] === person) ? [event.data] : [];
  });
}
