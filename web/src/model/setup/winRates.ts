import { api, unwrap } from "../../api/client";
import { jsonLines, type LabJob } from "../../api/lab";
import type { LabLineWinRate, WinRate, WinRateStart, WinRates } from "../../api/types";
import { stored } from "../app/stored";
import { rollAbilities, startGame } from "./games";

export const difficulties = [1, 2, 3, 4, 5];

export const loadWinRates = (name: string, signal: AbortSignal) =>
  unwrap(api.GET("/api/v1/scenarios/{name}/rates", { params: { path: { name } }, signal }));

export function winRateJob(body: WinRateStart): LabJob<LabLineWinRate> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/rate", { body, signal, parseAs: "stream" }));
}

/** The rates that were measured on demand. They hold for as long as Tenka's own do. */
const measured = stored<{ version?: string; rates?: WinRate[] }>("winRates", {});

const measuredUnder = ({ version }: WinRates) => (measured.value.version === version && measured.value.rates) || [];

export const isSameStart = (a: WinRateStart, b: WinRateStart): boolean =>
  a.scenario === b.scenario && a.fief === b.fief && a.difficulty === b.difficulty;

/** The figure that rests on most games. */
export function rateOf(known: WinRates, start: WinRateStart): WinRate | undefined {
  return [...known.rates, ...measuredUnder(known)]
    .filter((rate) => isSameStart(rate, start))
    .sort((a, b) => b.games - a.games)[0];
}

export function keepRate(known: WinRates, rate: WinRate): void {
  const others = measuredUnder(known).filter((other) => !isSameStart(other, rate));
  measured.value = { version: known.version, rates: [...others, rate] };
}

/** The strategist fails more often than not. */
export const isHard = (rate?: WinRate): boolean => rate !== undefined && 2 * rate.wins < rate.games;

/** The hardest difficulty, up to a start's own, at which the strategist is known to have won with that house. */
export function nearestWin(known: WinRates, start: WinRateStart): WinRate | undefined {
  return difficulties
    .filter((difficulty) => difficulty <= start.difficulty)
    .map((difficulty) => rateOf(known, { ...start, difficulty }))
    .findLast((rate) => rate !== undefined && rate.wins > 0);
}

/** Starts a game under the conditions that its rate was measured in. */
export async function startGameAs({ scenario, fief, difficulty }: WinRateStart, known: WinRates): Promise<void> {
  const player = { fief, ...(await rollAbilities(known.abilities)) };
  await startGame({ scenario, difficulty, house: known.house, players: [player] });
}
