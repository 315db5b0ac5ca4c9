import type { MatchGoal, MatchScore } from "../../api/types";
import { t } from "./index";

/** `target` names the goal's fief, if it has one. */
export const goalText = ({ kind, fiefs = 0, seasons }: MatchGoal, target = ""): string =>
  t(`goal.${kind}`, { fiefs, target, seasons });

/** The figure of a score that is compared with par. */
export const scoreText = ({ kind }: MatchGoal, { seasons, fiefs }: MatchScore): string =>
  kind === "survive" ? t("goal.fiefCount", { fiefs }) : t("goal.seasonCount", { seasons });

export const parText = (goal: MatchGoal, par: MatchScore): string => t("goal.par", { score: scoreText(goal, par) });
