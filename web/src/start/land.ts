import { signal } from "@preact/signals";
import { api, got, type Scenario, type ScenarioLord } from "../api/client";
import { clanColour } from "../art/colour";
import { nameOf, t } from "../i18n";
import type { MapFief } from "../map/JapanMap";
import { type Ramp, sequentialScale } from "../map/scale";

export const listScenarios = (signal: AbortSignal) => got<Scenario[]>(api.GET("/api/v1/scenarios", { signal }));

/** Rises when the list of scenarios changes. */
export const shelfVersion = signal(0);

/** A fief of a scenario with its first lord. */
export type Holding = Scenario["fiefs"][number] & { index: number; lord: ScenarioLord };

export function holdingsOf(scenarios: Scenario[], name: string): Holding[] {
  const { fiefs = [], lords = [] } = scenarios.find((scenario) => scenario.name === name) ?? {};
  return fiefs.map((fief, index) => ({ ...fief, index, lord: lords[fief.owner] as ScenarioLord }));
}

/** A lord takes the number of his capital, which stands for him when he is chosen. */
export const isCapital = ({ index, owner }: Holding): boolean => index === owner;

export const realmOf = ({ owner }: Holding, holdings: Holding[]) => holdings.filter((other) => other.owner === owner);

/** The other lords' fiefs that border a lord's. */
export function frontierOf(holding: Holding, holdings: Holding[]): Holding[] {
  const around = realmOf(holding, holdings).flatMap(({ neighbours }) => neighbours);
  return holdings.filter(({ index, owner }) => owner !== holding.owner && around.includes(index));
}

export const houseOf = ({ lord, owner }: Holding) => ({ clan: lord.clan, lord: owner });

/** A figure to paint over the map, from 0 to `most`. */
export interface Layer {
  title: string;
  most: number;
  ramp: Ramp;
  value: (fief: number) => number | undefined;
  text: (value: number) => string;
}

/** The land as a scenario starts it: coloured by lord, or by a layer, whose figure each fief also wears. */
export function paint(holdings: Holding[], layer?: Layer): MapFief[] {
  const shade = layer && sequentialScale(0, layer.most, layer.ramp);
  return holdings.map((holding) => {
    const { name, kanji, provinces, region, neighbours, lord, owner, index } = holding;
    const value = layer?.value(index);
    const badge = value === undefined ? undefined : layer?.text(value);
    const figure = badge ? [`${layer?.title} ${badge}`] : [];
    const label = [nameOf(holding), nameOf(lord), ...figure].join(t("comma"));
    const fill = shade?.(value ?? 0) ?? clanColour(lord.clan, owner);
    const place = { name, kanji, provinces, region, neighbours };
    return { ...place, label, badge, fill, crest: houseOf(holding), capital: isCapital(holding), vacant: false };
  });
}
