import type { MatchScore, Position } from "../../api/types";
import { t } from "../i18n";
import { goalText, parText, scoreText } from "../i18n/goalText";
import type { Names } from "./names";

/** How the person in a solo game stands. */
export const scoreOf = ({ summary }: Position): MatchScore => ({
  seasons: summary.seasons ?? 0,
  fiefs: summary.players.find(({ bot }) => !bot)?.fiefs ?? 0,
});

/** The game's goal as a sentence, or nothing. */
export function goalOf(names: Names): string {
  const { goal } = names.position.summary;
  return goal ? goalText(goal, names.fief(goal.fief ?? 0)) : "";
}

/** How a finished game came out for one lord, in a line. */
export function resultLine({ position }: Names, hero: number): string {
  const { summary, result, scenario } = position;
  const { goal, outcome, seasons = 0 } = summary;
  const player = summary.players.find(({ person }) => person === hero);
  const facts = { seasons, fiefs: player?.fiefs ?? 0, all: scenario.fiefs.length };
  if (goal && outcome === "won") return t(goal.kind === "survive" ? "verdict.survived" : "verdict.met", facts);
  if (hero >= 0 && result?.winner === hero) return t("verdict.united", facts);
  // The game may have gone on without him, if he was one of several.
  if (player?.out)
    return t(summary.players.filter(({ bot }) => !bot).length > 1 ? "verdict.out" : "verdict.fell", facts);
  return t(goal ? "verdict.late" : "verdict.ended", facts);
}

/** How a daily challenge compares with the strategist's game, or nothing. */
export function parLine(position: Position): string {
  const { goal, daily, versus_par: versus } = position.summary;
  if (!goal || !daily) return "";
  const [score, { par }] = [scoreOf(position), daily];
  const by = scoreText(goal, {
    seasons: Math.abs(score.seasons - par.seasons),
    fiefs: Math.abs(score.fiefs - par.fiefs),
  });
  return versus ? t(`verdict.par.${versus}`, { by, par: scoreText(goal, par) }) : parText(goal, par);
}
