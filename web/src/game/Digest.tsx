import type { Event } from "../api/client";
import { dateOf, t } from "../i18n";
import { stored } from "../stored";
import { NewsList } from "./NewsList";
import type { Names } from "./names";
import { type Line, newsOf } from "./news";
import { useGame } from "./session";

const unfolded = stored("digest", true);
const mostLines = 6;

/** One line for all the harvests in which nothing went wrong. */
function sumHarvests(lines: Line[]): Line[] {
  const harvests = lines.flatMap(({ event }) => (event.kind === "harvest" && event.data.deserted === 0 ? [event] : []));
  if (harvests.length < 2) return lines;
  const sum = (part: "gold" | "rice" | "upkeep") => harvests.reduce((total, { data }) => total + data[part], 0);
  const text = t("news.harvests", {
    count: harvests.length,
    gold: sum("gold"),
    rice: sum("rice"),
    upkeep: sum("upkeep"),
  });
  return lines.flatMap((line) => {
    if (line.event === harvests[0]) return [{ ...line, text }];
    return (harvests as Event[]).includes(line.event) ? [] : [line];
  });
}

/** The lines that matter most, in the order they happened: the seat's own affairs, then the latest of others'. */
export function digestOf(events: Event[], names: Names): { lines: Line[]; leftOut: number } {
  const lastOrder = events.findLast(({ kind }) => kind === "ordered");
  const all = sumHarvests(newsOf(events, names)).filter(
    ({ event }) => event.kind !== "spring_wear" && (event.kind !== "ordered" || event === lastOrder),
  );
  const rank = ({ tone, event }: Line) => (event === lastOrder ? 3 : tone ? 2 : event.kind === "lord_died" ? 1 : 0);
  const kept = all.toSorted((a, b) => rank(b) - rank(a) || b.event.id - a.event.id).slice(0, mostLines);
  return { lines: all.filter((line) => kept.includes(line)), leftOut: all.length - kept.length };
}

export function Digest() {
  const { session, position, names } = useGame();
  const { year, season, players, seat } = position.view;
  const { lines, leftOut } = digestOf(session.news.value, names);
  return (
    <details
      class="digest panel"
      open={unfolded.value}
      onToggle={(event) => (unfolded.value = event.currentTarget.open)}
    >
      <summary>{t("digest.title", { date: dateOf(year, season) })}</summary>
      {players[seat]?.truce && <p class="small">{t("digest.truce")}</p>}
      {lines.length === 0 && !players[seat]?.truce && <p class="small muted">{t("digest.quiet")}</p>}
      <NewsList lines={lines} />
      {leftOut > 0 && (
        <button type="button" class="link small" onClick={() => (session.dialog.value = "chronicle")}>
          {t("digest.more", { count: leftOut })}
        </button>
      )}
    </details>
  );
}
