import type { Event } from "../../api/types";
import { stored } from "../../model/app/stored";
import type { Names } from "../../model/game/names";
import { dateOf, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { NewsList } from "./NewsList";
import { type NewsLine, newsOf } from "./news";

const isOpen = stored("digest", true);
const maxLines = 6;

/** Merges the harvests in which no men deserted into one line. */
function sumHarvests(lines: NewsLine[]): NewsLine[] {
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
    return harvests.some((event) => event === line.event) ? [] : [line];
  });
}

/** The lines that matter most, in the order they happened: the seat's own affairs, then the latest of others'. */
export function summarizeNews(events: Event[], names: Names): { lines: NewsLine[]; leftOut: number } {
  const lastOrder = events.findLast(({ kind }) => kind === "ordered");
  const all = sumHarvests(newsOf(events, names)).filter(
    ({ event }) => event.kind !== "spring_wear" && (event.kind !== "ordered" || event === lastOrder),
  );
  const rank = ({ tone, event }: NewsLine) => (event === lastOrder ? 3 : tone ? 2 : event.kind === "lord_died" ? 1 : 0);
  const kept = all.toSorted((a, b) => rank(b) - rank(a) || b.event.id - a.event.id).slice(0, maxLines);
  return { lines: all.filter((line) => kept.includes(line)), leftOut: all.length - kept.length };
}

export function NewsSummary() {
  const { session, screen, position, names } = useGame();
  const { year, season, players, seat } = position.view;
  const { lines, leftOut } = summarizeNews(session.log.news.value, names);
  return (
    <details
      class="news-summary panel"
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{t("newsSummary.title", { date: dateOf(year, season) })}</summary>
      {players[seat]?.truce && <p class="small">{t("newsSummary.truce")}</p>}
      {lines.length === 0 && !players[seat]?.truce && <p class="small muted">{t("newsSummary.quiet")}</p>}
      <NewsList lines={lines} />
      {leftOut > 0 && (
        <button type="button" class="link small" onClick={() => (screen.dialog.value = "chronicle")}>
          {t("newsSummary.more", { count: leftOut })}
        </button>
      )}
    </details>
  );
}
