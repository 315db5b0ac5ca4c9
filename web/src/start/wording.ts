import type { AnalysisEstimate, MatchSummary } from "../api/client";
import { isKey, t } from "../i18n";

/** A scenario that the catalogue does not know goes by its own name. */
export function scenarioTitle(name: string): string {
  const key = `scenario.${name}`;
  return isKey(key) ? t(key) : name;
}

export function houseRuleName(name: string): string {
  const key = `house.${name}`;
  return isKey(key) ? t(key) : name;
}

type Terms = Pick<MatchSummary, "scenario" | "difficulty" | "rules" | "house"> & { ironman?: boolean };

/** The terms that a game is played on, each in a word or two. */
export const termsOf = ({ scenario, difficulty, rules, house, ironman }: Terms): string[] => [
  scenarioTitle(scenario),
  t("setup.level", { difficulty }),
  rules.replace(/^[^+]+/, (base) => base.toUpperCase()),
  ...house.map(houseRuleName),
  ...(ironman ? [t("setup.ironman")] : []),
];

/** An estimate's 95% interval. */
export const interval = ({ low, high }: AnalysisEstimate): string =>
  t("span", { least: Math.floor(100 * low + 1e-9), most: `${Math.ceil(100 * high - 1e-9)}%` });
