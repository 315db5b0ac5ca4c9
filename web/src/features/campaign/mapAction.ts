import type { Position } from "../../api/types";
import type { Action } from "../../ui/map/shots";

interface Doings {
  /** The target of the order in the form. */
  target?: number;
  /** The fief whose card is open. */
  picked?: number;
  /** The war that is being fought or awaits an answer. An uprising has no source. */
  war?: { source: number; target: number };
}

/** What the map should keep in view. Between turns, that is the seat's realm. */
export function actionOf({ view, scenario, prompt }: Position, { target, picked, war }: Doings): Action {
  const known = (fiefs: (number | undefined)[]) =>
    fiefs.filter((fief): fief is number => fief !== undefined && fief >= 0);
  const neighbours = (fiefs: number[]) => fiefs.flatMap((fief) => scenario.fiefs[fief]?.neighbours ?? []);
  if (target === undefined && picked !== undefined) return { main: [picked], around: [], picked: true };
  if (war) return { main: known([war.target, war.source]), around: neighbours([war.target]) };
  if (prompt) {
    const main = known([prompt.fief, prompt.kind === "order" ? target : prompt.other]);
    return { main, around: neighbours([prompt.fief]) };
  }
  const mine = view.fiefs.flatMap((fief, i) => (fief.mine ? [i] : []));
  return { main: [], around: mine.length > 0 ? [...mine, ...neighbours(mine)] : [...view.fiefs.keys()] };
}
