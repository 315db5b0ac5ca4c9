import { signal } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import type { Scenario, ScenarioLord } from "../../api/types";

export const listScenarios = (signal: AbortSignal) => unwrap(api.GET("/api/v1/scenarios", { signal }));

/** Rises when the list of scenarios changes. */
export const scenariosVersion = signal(0);

/** A fief of a scenario with its first lord. */
export type StartFief = Scenario["fiefs"][number] & { index: number; lord: ScenarioLord };

export function startFiefsOf(scenarios: Scenario[], name: string): StartFief[] {
  const { fiefs = [], lords = [] } = scenarios.find((scenario) => scenario.name === name) ?? {};
  return fiefs.flatMap((fief, index) => {
    const lord = lords[fief.owner];
    return lord ? [{ ...fief, index, lord }] : [];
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

export const houseOf = ({ lord, owner }: StartFief) => ({ clan: lord.clan, lord: owner });
