import type { HallTable } from "../api/client";
import { t } from "../i18n";
import { termsOf } from "../start/wording";

/** A table's settings as they stand, each in a few words. */
export function tableTerms({ settings }: HallTable): string[] {
  const { scenario, difficulty, rules = "nes", house = [], watch } = settings;
  return [...termsOf({ scenario, difficulty, rules, house }), t(watch ? "table.watchOn" : "table.watchOff")];
}
