import type { Abilities, Market, Values, View, ViewOutlook } from "../../api/types";
import { dateOf, t, tryT } from "../i18n";

export type ValueName = keyof Values;

/** In the rule book's order, which is also that of a fief's dates. */
export const valueNames: ValueName[] = [
  "gold",
  "debt",
  "town",
  "rice",
  "output",
  "dams",
  "loyalty",
  "wealth",
  "men",
  "morale",
  "skill",
  "arms",
];
export const abilityNames = ["health", "drive", "luck", "charm", "iq"] as const;
export const priceNames: (keyof Market)[] = ["rice", "men", "arms", "ninja", "loan"];

export const figureName = (name: string): string => tryT(`figure.${name}`) ?? name;

/** Prices are kept in tenths: of a gold, or for a loan of the sum borrowed. */
export const priceText = (name: string, tenths: number): string =>
  name === "loan" ? `${10 * tenths}%` : (tenths / 10).toFixed(1);

export const today = (view: View): number => 4 * view.year + view.season;

/** Says when a figure was seen. */
export const seenText = (date: number): string =>
  date === 0 ? t("seen.never") : t("seen.on", { date: dateOf(Math.floor(date / 4), date % 4) });

/** "Gold 100 → 60, Output 80 → 112" */
export function changesText<Name extends ValueName | keyof Abilities>(
  names: readonly Name[],
  before: Record<Name, number>,
  after: Record<Name, number>,
): string[] {
  return names
    .filter((name) => before[name] !== after[name])
    .map((name) => `${figureName(name)} ${before[name]} → ${after[name]}`);
}

/** The chance that any computer lord attacks a fief on his next turn. */
export function invasionChance(outlook: ViewOutlook | undefined, fief: number): number {
  const threats = outlook?.threats.filter(({ to }) => to === fief) ?? [];
  return 1 - threats.reduce((safe, { chance }) => safe * (1 - chance), 1);
}

/** For a grid of four columns: the stores, then the land and people, then the army. */
// biome-ignore format: a line for each row
export const valueGrid: ValueName[] = [
  "gold", "rice", "town", "debt",
  "output", "dams", "loyalty", "wealth",
  "men", "morale", "skill", "arms",
];

/** The terms of a unit's strength in battle. */
export const strengthTerms = ["men", "edge", "led", "cover", "rank", "quality", "hits", "handicap", "total"] as const;

/** The values that are shown where there is no room for all. */
export const mainValues: ValueName[] = ["men", "gold", "rice"];
