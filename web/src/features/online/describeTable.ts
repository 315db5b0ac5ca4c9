import type { OnlineTable } from "../../api/types";
import { t } from "../../model/i18n";
import { describeSettings } from "../../model/setup/descriptions";

/** An online game's settings, each in a few words. */
export function describeTable({ settings }: OnlineTable): string[] {
  const { scenario, difficulty, rules = "nes", house = [], watch } = settings;
  return [...describeSettings({ scenario, difficulty, rules, house }), t(watch ? "table.watchOn" : "table.watchOff")];
}
