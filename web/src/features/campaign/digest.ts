import type { Event } from "../../api/types";
import { type Happening, happeningsOf, isUndecided } from "../../model/game/happenings";
import { bordersMe, importanceOf, ownImportance } from "../../model/game/importance";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";
import { paragraph } from "../../model/i18n/paragraph";
import type { IconName } from "../../ui/art/Icon";
import { accountOf, kindOf, type SceneKind, toneOf, warParties } from "./happeningText";
import { type NewsLine, newsOf } from "./news";

const maxLines = 4;

interface Ranked extends NewsLine {
  importance: number;
}

export const sceneIcons: Record<SceneKind, IconName> = {
  war: "war",
  conquest: "flag",
  rising: "riot",
  death: "death",
  assassination: "raid",
  honnoji: "morale",
};

/** On the scale of `importanceOf`. What is not listed is left out. */
const importances: Partial<Record<Event["kind"], number>> = {
  game_ended: 100,
  step_restarted: 99,
  standing_stopped: 80,
  plan_dropped: 80,
  struck: 72,
  raided: 70,
  fell_sick: 68,
  watch_switched: 66,
  resigned: 66,
  sabotaged: 64,
  tie_made: 64,
  appeased: 62,
  auction_paid: 40,
  rested: 40,
  disaster: 12,
  lord_rose: 10,
};

function importanceOfLine({ event, tone }: NewsLine, lastOrder: Event | undefined, names: Names): number {
  switch (event.kind) {
    case "ordered":
      // The player knows what he ordered. It is news only if it went wrong, and only until his next order.
      if (event.data.result === "wounded") return 84;
      return tone === "bad" && event === lastOrder && event.data.result !== "declined" ? 96 : 0;
    case "harvest":
      return event.data.deserted > 0 ? 74 : 38;
    case "auction_won":
      return names.isMe(event.data.person) ? 75 : bordersMe([event.data.fief], names) ? 34 : 12;
    default:
      return importances[event.kind] ?? 0;
  }
}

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

function lineOf(happening: Happening, names: Names): Ranked {
  const { war, result, battle, unrest, rising, death, fief } = happening;
  const isFighting = war?.kind === "invasion" && isUndecided(happening);
  const cause = unrest && (rising || war) ? [t(`news.unrest.${unrest}`, { fief: names.fief(fief) })] : [];
  const sentences = isFighting
    ? [t("news.invading", warParties(war, names))]
    : [...cause, ...accountOf(happening, names)];
  return {
    event: happening.events[0],
    icon: death && !happening.order ? "death" : sceneIcons[kindOf(happening)],
    text: paragraph(sentences),
    tone: toneOf(happening, names),
    battle: result && battle?.id,
    // Everyone waits for a battle between others, so no finished news may crowd it out.
    importance: Math.max(importanceOf(happening, names), isFighting ? ownImportance : 0),
  };
}

/** The few lines that matter most to the seat, greatest first. A war and all that came of it are one line. */
export function digestOf(events: Event[], names: Names): { lines: NewsLine[]; leftOut: number } {
  const happenings = happeningsOf(events);
  const told = new Set(happenings.flatMap((happening) => happening.events));
  const lastOrder = events.findLast((event) => event.kind === "ordered" && !event.data.by);
  // Most events of a large realm are orders that went as planned, and this runs at every prompt.
  const isRoutine = ({ kind, data }: Event) => kind === "spring_wear" || (kind === "ordered" && data.result === "done");
  const others = events.filter((event) => !told.has(event) && !isRoutine(event));
  const all = [
    ...happenings.map((happening) => lineOf(happening, names)),
    ...sumHarvests(newsOf(others, names)).map((line) => ({
      ...line,
      importance: importanceOfLine(line, lastOrder, names),
    })),
  ].filter(({ importance }) => importance > 0);
  all.sort((a, b) => b.importance - a.importance || b.event.id - a.event.id);
  return { lines: all.slice(0, maxLines), leftOut: Math.max(0, all.length - maxLines) };
}
