import { clanNameOf } from "../../model/game/clanName";
import { nameOf, t } from "../../model/i18n";
import { houseOf, isCapital, type StartFief } from "../../model/setup/scenarios";
import { type Ramp, sequentialScale } from "../../ui/map/colourScale";
import type { MapFief } from "../../ui/map/types";

/** A figure to paint over the map, from 0 to `most`. */
export interface MapLayer {
  title: string;
  max: number;
  ramp: Ramp;
  value: (fief: number) => number | undefined;
  text: (value: number) => string;
}

/** A scenario's starting map, coloured by lord. With a layer, it is coloured and labelled by that layer's figure. */
export function paintStartFiefs(startFiefs: StartFief[], layer?: MapLayer): MapFief[] {
  const shade = layer && sequentialScale(0, layer.max, layer.ramp);
  return startFiefs.map((startFief) => {
    const { name, kanji, provinces, region, neighbours, lord, look, index } = startFief;
    const value = layer?.value(index);
    const badge = value === undefined ? undefined : layer?.text(value);
    const figure = badge ? [`${layer?.title} ${badge}`] : [];
    const label = [nameOf(startFief), nameOf(lord), ...figure].join(t("comma"));
    const fill = shade?.(value ?? 0) ?? look.colour;
    const place = { name, kanji, provinces, region, neighbours, clan: layer ? undefined : clanNameOf(lord) };
    return { ...place, label, badge, fill, crest: houseOf(startFief), capital: isCapital(startFief), vacant: false };
  });
}
