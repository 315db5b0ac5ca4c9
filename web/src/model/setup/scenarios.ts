import { signal } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import type { Scenario, ScenarioLord } from "../../api/types";
import { type Look, startingLooks } from "../looks/looks";

export const listScenarios = (signal: AbortSignal) => unwrap(api.GET("/api/v1/scenarios", { signal }));

/** Rises when the list of scenarios changes. */
export const scenariosVersion = signal(0);

/** A fief of a scenario with its first lord. */
export type StartFief = Scenario["fiefs"][number] & { index: number; lord: ScenarioLord; look: Look; year: number };

export function startFiefsOf(scenarios: Scenario[], name: string): StartFief[] {
  const scenario = scenarios.find((other) => other.name === name);
  if (!scenario) return [];
  return scenario.fiefs.flatMap((fief, index) => {
    const [lord, look] = [scenario.lords[fief.owner], startingLooks(scenario)[fief.owner]];
    return lord && look ? [{ ...fief, index, lord, look, year: scenario.year }] : [];
  });
}

/** In a scenario, a lord has the same number as his capital. */
export const isCapital = ({ index, owner }: StartFief): boolean => index === owner;

export const realmOf = ({ owner }: StartFief, startFiefs: StartFief[]) =>
  startFiefs.filter((other) => other.owner === owner);

/** The other lords' fiefs that border a lord's. */
export function neighboursOf(startFief: StartFief, startFiefs: StartFief[]): StartFief[] {
  const around = realmOf(startFief, startFiefs).flatMap(({ neighbours }) => neighbours);
  return startFiefs.filter(({ index, owner }) => owner !== startFief.owner && around.includes(index));
}

export const houseOf = ({ lord, owner, look }: StartFief) => ({ clan: lord.clan, lord: owner, ...look });
