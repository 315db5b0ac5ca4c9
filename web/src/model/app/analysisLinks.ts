import type { LabPlace, LabStart, Position } from "../../api/types";
import { server } from "./server";

// An address is #/analyse/SOURCE/PLACE or #/watch/SOURCE/PLACE. The source is a game's id, or a start as a query.
// The place is a number of answers, or "season-" and an entry of the timeline. Without one, it is the latest prompt.

export const mayAnalyse = (position: Position): boolean => position.can_analyse && server.value?.lab === true;

/** The link to a prompt of a stored game. */
export function analysisLink(game: string, { at, season }: Pick<LabPlace, "at" | "season"> = {}): string {
  return `#/analyse/${game}/${season === undefined ? (at ?? "") : `season-${season}`}`;
}

/** The link to the first prompt of a game that the Lab sets up. One that is played out opens for watching. */
export function startLink({ played_out, house = [], ...start }: LabStart): string {
  const fields = Object.entries({ ...start, house: house.join(",") }).map(([key, value]) => [key, String(value)]);
  return `#/${played_out ? "watch" : "analyse"}/${new URLSearchParams(fields)}/0`;
}

/** The link to the strategist's play of a daily challenge that a stored game has finished. */
export const modelLink = (game: string): string => `#/watch/model=${game}/0`;

/** Reads the parts of such an address. The server checks what they hold. */
export function placeOf([page, source = "", place = ""]: string[]): LabPlace {
  const [, season, number] = place.match(/^(season-)?(\d+)$/) ?? [];
  const where = number === undefined ? {} : { [season ? "season" : "at"]: Number(number) };
  if (!source.includes("=")) return { game: source, ...where };
  const query = new URLSearchParams(source);
  const game = query.get("model");
  if (game) return { game, model: true, ...where };
  const start: LabStart = {
    scenario: query.get("scenario") ?? "",
    rules: query.get("rules") ?? "nes",
    house: query.get("house")?.split(",").filter(Boolean),
    difficulty: Number(query.get("difficulty")),
    fief: Number(query.get("fief")),
    seed: Number(query.get("seed")),
    played_out: page === "watch",
  };
  return { start, ...where };
}
