import type { Position, View, ViewEstimate, ViewFief, ViewOutlook } from "../../api/types";
import { clanNameOf } from "../../model/game/clanName";
import { invasionChance, today, valueNames } from "../../model/game/figures";
import type { MapArrow } from "../../model/game/mapOverlays";
import type { Names } from "../../model/game/names";
import { percent, t, tryT } from "../../model/i18n";
import type { Layer } from "../../model/session/screenState";
import { sequentialScale } from "../../ui/map/colourScale";
import type { MapFief } from "../../ui/map/types";

const unpainted = "#d8cdb2";

/** A fief's men: the true number, or "~" and the likely one. An old report gets a "~" even if the estimate is exact. */
export function menText(fief: ViewFief, view: View, likely: ViewEstimate | undefined): string {
  const seenToday = fief.dates[valueNames.indexOf("men")] === today(view);
  if (fief.live || (seenToday && (!likely || likely.range[0] === likely.range[1]))) return String(fief.values.men);
  return `~${likely?.mean ?? fief.values.men}`;
}

export function fiefLabel(names: Names, i: number): string {
  const fief = names.position.view.fiefs[i];
  if (!fief || fief.person < 0) return t("fief.vacant", { fief: names.fief(i) });
  return t(fief.capital ? "fief.capitalOf" : "fief.heldBy", { fief: names.fief(i), lord: names.person(fief.person) });
}

type Paint = Pick<MapFief, "badge" | "mark"> & { fill?: string };

function painter(layer: Layer, names: Names, outlook: ViewOutlook | undefined): (fief: ViewFief, i: number) => Paint {
  const { view } = names.position;
  const men = (fief: ViewFief, i: number) => outlook?.men[i]?.mean ?? fief.values.men;
  const riches = ({ values }: ViewFief) => values.town + values.output;
  switch (layer) {
    case "armies": {
      const colour = sequentialScale(0, Math.max(1, ...view.fiefs.map(men)), "indigo");
      return (fief, i) => ({ fill: colour(men(fief, i)), badge: menText(fief, view, outlook?.men[i]) });
    }
    case "wealth": {
      const colour = sequentialScale(0, Math.max(1, ...view.fiefs.map(riches)), "gold");
      const fresh = (fief: ViewFief) => fief.dates[valueNames.indexOf("town")] === today(view);
      return (fief) => ({ fill: colour(riches(fief)), badge: `${riches(fief)}${fresh(fief) ? "" : "?"}` });
    }
    case "threats": {
      const colour = sequentialScale(0, 0.5, "vermilion");
      return (fief, i) => {
        const danger = invasionChance(outlook, i);
        const exposed = outlook?.threats.some(({ to }) => to === i);
        if (fief.mine) return exposed ? { fill: colour(danger), badge: percent(danger) } : {};
        return outlook?.threats.some(({ from }) => from === i)
          ? { badge: menText(fief, view, outlook.men[i]) }
          : { fill: unpainted };
      };
    }
    case "ties": {
      const tied = ({ person }: ViewFief, i: number) =>
        view.pacts.some(([a, b]) => a === i || b === i) || view.marriages.some(([, other]) => other === person);
      return (fief, i) => (fief.mine || tied(fief, i) ? {} : { fill: unpainted });
    }
    default:
      return (fief, i) =>
        fief.mine ? { badge: String(fief.values.men), mark: view.acted.includes(i) ? "done" : undefined } : {};
  }
}

export function paintFiefs(layer: Layer, names: Names, outlook: ViewOutlook | undefined): MapFief[] {
  const { view, scenario, people, steward } = names.position;
  const paint = painter(layer, names, outlook);
  return view.fiefs.map((fief, i) => {
    const { name = "", kanji = "", provinces = [], region, neighbours } = scenario.fiefs[i] ?? {};
    const vacant = fief.person < 0;
    const crest = vacant ? undefined : names.house(fief.person);
    const { fill = crest?.colour ?? unpainted, badge, mark } = paint(fief, i);
    const rally = steward.rally === i;
    const label = [fiefLabel(names, i), badge, rally && tryT("rally.point")].filter(Boolean).join(t("comma"));
    const lord = people[fief.person];
    // The other layers' colours are not the clans'.
    const clan = lord && layer === "lords" ? clanNameOf(lord) : undefined;
    const place = { name, kanji, provinces, region, neighbours };
    return { ...place, label, fill, crest, clan, capital: fief.capital, vacant, mine: fief.mine, rally, badge, mark };
  });
}

export function layerArrows(layer: Layer, names: Names, outlook: ViewOutlook | undefined): MapArrow[] {
  const { pacts, marriages } = names.position.view;
  const seat = (person: number) => names.lord(person)?.capital ?? 0;
  if (layer === "threats") {
    return (outlook?.threats ?? [])
      .filter(({ chance, player }) => player || chance >= 0.005)
      .map(({ from, to, chance, player }) => ({ from, to, kind: "threat", label: player ? "?" : percent(chance) }));
  }
  if (layer !== "ties") return [];
  return [
    ...pacts.map(([from, to, strength]): MapArrow => ({ from, to, kind: "pact", label: `${strength}%` })),
    ...marriages.map(
      ([a, b, strength]): MapArrow => ({ from: seat(a), to: seat(b), kind: "marriage", label: `${strength}%` }),
    ),
  ];
}

export function plannedArrows({ plans }: Position): MapArrow[] {
  return plans.flatMap(({ fief, answer: { order, to } }): MapArrow[] =>
    to === undefined ? [] : [{ from: fief, to: Number(to), kind: order === "war" ? "attack" : "march", planned: true }],
  );
}
