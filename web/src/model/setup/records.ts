import { api, unwrap } from "../../api/client";
import type { KeptPuzzle, RecordedDaily, Records, SavedGame, SolvedPuzzle } from "../../api/types";
import { isHosted } from "../app/server";
import { t } from "../i18n";

// A hosted server keeps no records for its guests.

export async function loadRecords(signal?: AbortSignal): Promise<Records> {
  if (!isHosted()) return unwrap(api.GET("/api/v1/records", { signal }));
  const today = new Date().toISOString().slice(0, 10);
  return { today, wins: [], days: [], streak: 0, best_streak: 0, solved: [], kept: [] };
}

export async function markSolved(puzzle: string, help: SolvedPuzzle["help"]): Promise<void> {
  if (isHosted()) return;
  await unwrap(api.PUT("/api/v1/records/solved/{puzzle}", { params: { path: { puzzle } }, body: { help } }));
}

/** Keeps a puzzle, or renames the kept one with that code. */
export async function keepPuzzle(name: string, code: string): Promise<KeptPuzzle | undefined> {
  return isHosted() ? undefined : unwrap(api.POST("/api/v1/records/kept", { body: { name, code } }));
}

export async function forgetPuzzle(puzzle: string): Promise<void> {
  if (isHosted()) return;
  await unwrap(api.DELETE("/api/v1/records/kept/{puzzle}", { params: { path: { puzzle } } }));
}

/** A game that was over when it was imported earns nothing until its owner says that it is his. */
export async function claimGame({ id }: SavedGame): Promise<void> {
  await unwrap(api.PUT("/api/v1/records/games/{id}", { params: { path: { id } } }));
}

export const dailyResultText = ({ won, versus_par: versus = "worse" }: RecordedDaily): string =>
  t(won ? `records.day.${versus}` : "records.day.lost");
