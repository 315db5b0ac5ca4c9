import { api, siteUrl, unwrap } from "../../api/client";
import { runsInBrowser } from "../../api/engine";
import { problemOf } from "../../api/problems";
import type { MatchHelpUsed, SavedGame } from "../../api/types";
import { isHosted, server } from "../app/server";
import { language, list, t } from "../i18n";

export { goalText, parText } from "../i18n/goalText";

export const loadDaily = (date?: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v1/daily", { params: { query: { date } }, signal }));

/** More than any code with a message around it, and less than a request may hold. */
const maxText = 16_000;

/** Returns the game of a code, which is made only if it is not here yet, or if `again` asks for a fresh one. */
export const openCode = (code: string, again = false): Promise<SavedGame> =>
  unwrap(api.POST("/api/v1/challenges", { body: { code: code.slice(0, maxText), again } }));

/** What the address bar holds in a puzzle of the course, and the links to a day's challenge. They have no code. */
const pageLink = /#\/(puzzles\/[a-z]+-\w+|daily(\/[\d-]+)?)\b/;

/** The address of a pasted text's game or puzzle. */
export async function addressOf(text: string): Promise<string> {
  const page = pageLink.exec(text);
  if (page) return page[0];
  const code = text.replace(/^.*#\/(c|puzzle)\//s, "").slice(0, maxText);
  const addressOn = (name: string) => `#/${name}/${encodeURIComponent(code)}`;
  try {
    if (!isHosted()) return `#/game/${(await openCode(text)).id}`;
    // A host plays puzzles, and leaves any other code to the page that says where to take it.
    await unwrap(api.POST("/api/v1/puzzles/attempt", { body: { code } }));
    return addressOn("puzzle");
  } catch (error) {
    if (problemOf(error).cause !== "other_kind") throw error;
    return addressOn(isHosted() ? "c" : "puzzle");
  }
}

export const linkTo = (code: string): string => siteUrl(`#/c/${code}`);

/** A link from "tenka play" opens only on this computer, and one from a host needs that host's solo game. */
export const linksTravel = (): boolean => runsInBrowser || Boolean(server.value?.solo);

/** "None", "Unknown", or the kinds of help. */
export function helpText(help?: MatchHelpUsed): string {
  const kinds = list(help?.used.map((kind) => t(`aid.${kind}`)) ?? []);
  if (!help?.known) return kinds ? t("aid.atLeast", { kinds }) : t("aid.unknown");
  return kinds ? kinds.charAt(0).toUpperCase() + kinds.slice(1) : t("aid.none");
}

/** A daily challenge's YYYY-MM-DD, as people write it. */
export function dayText(date: string): string {
  const day = new Date(date);
  if (Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString(language.value === "ja" ? "ja" : "en-GB", { dateStyle: "long", timeZone: "UTC" });
}
