import type { AnalysisEstimate, MatchSummary, SavedGame } from "../../api/types";
import { list, nameOf, t, tryT } from "../i18n";

/** A scenario that the catalogue does not know goes by its own name. */
export const scenarioTitle = (name: string): string => tryT(`scenario.${name}`) ?? name;

export const houseRuleName = (name: string): string => tryT(`house.${name}`) ?? name;

type Settings = Pick<MatchSummary, "scenario" | "difficulty" | "rules" | "house"> & { ironman?: boolean };

/** A game's settings, each in a word or two. */
export const describeSettings = ({ scenario, difficulty, rules, house, ironman }: Settings): string[] => [
  scenarioTitle(scenario),
  t("setup.level", { difficulty }),
  rules.replace(/^[^+]+/, (base) => base.toUpperCase()),
  ...house.map(houseRuleName),
  ...(ironman ? [t("setup.ironman")] : []),
];

/** An estimate's 95% interval. */
export const interval = ({ low, high }: AnalysisEstimate): string =>
  t("span", { min: Math.floor(100 * low + 1e-9), max: `${Math.ceil(100 * high - 1e-9)}%` });

export const titleOf = (game: SavedGame): string =>
  game.name || (game.damaged ? "" : list(game.summary.players.map(nameOf))) || t("saved.unnamed");
