import { api, unwrap } from "../../api/client";
import type { OnlineTable, TablePatch } from "../../api/types";
import { t } from "../../model/i18n";
import type { TableConnection } from "../../model/online/tableConnection";
import { describeSettings } from "../../model/setup/descriptions";
import { showError } from "../../ui/controls/notices";

/** An online game's settings, each in a few words. */
export function describeTable({ settings }: OnlineTable): string[] {
  const { scenario, difficulty, rules = "nes", house = [], watch } = settings;
  return [...describeSettings({ scenario, difficulty, rules, house }), t(watch ? "table.watchOn" : "table.watchOff")];
}

export interface TableProps {
  connection: TableConnection;
  table: OnlineTable;
}

export const updateTable = (connection: TableConnection, body: TablePatch) =>
  unwrap(api.PATCH("/api/v1/games/{id}/table", { params: connection.params, body })).catch(showError);
