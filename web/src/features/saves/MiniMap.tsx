import type { MatchSummary, Scenario } from "../../api/types";
import { clanColour } from "../../model/looks/dyes";
import { startFiefsOf } from "../../model/setup/scenarios";
import { Crest } from "../../ui/art/Crest";
import { Icon } from "../../ui/art/Icon";
import { type Box, roughOutlineOf } from "../../ui/map/geography";
import { type MapShapes, shapesOf } from "../../ui/map/mapShapes";
import { paintStartFiefs } from "../setup/mapLayers";

/** The share of a large land's width that is shown at least, so that one fief of fifty can still be seen. */
const closestZoom = 0.4;
const smallLandFiefs = 25;
const aspect = 4 / 3;

type Land = MapShapes & { whole: string };

/** A list may hold hundreds of games, on a few scenarios. */
const lands = new WeakMap<Scenario, Land>();

function landOf(scenario: Scenario): Land {
  const known = lands.get(scenario);
  if (known) return known;
  const shapes = shapesOf(paintStartFiefs(startFiefsOf([scenario], scenario.name)));
  const [[left], [right]] = shapes.world;
  const spacing = (right - left) / 130;
  const outlines = shapes.generated
    ? shapes.outlines
    : scenario.fiefs.map(({ provinces }) => roughOutlineOf(provinces, spacing));
  const land = { ...shapes, outlines, whole: outlines.join("") };
  lands.set(scenario, land);
  return land;
}

const widthToHold = ([[left, top], [right, bottom]]: Box) => Math.max(right - left, aspect * (bottom - top));

function viewBoxOf(land: Land, held: number[]): string {
  const zooms = held.length > 0 && land.outlines.length > smallLandFiefs;
  const box = zooms ? land.around(held) : land.world;
  const width = Math.max(1.08 * widthToHold(box), closestZoom * widthToHold(land.world));
  const [[left, top], [right, bottom]] = box;
  return `${(left + right - width) / 2} ${(top + bottom - width / aspect) / 2} ${width} ${width / aspect}`;
}

/** The players' fiefs on their land. Without the scenario, which may be on its way or removed, it is only a crest. */
export function MiniMap({ summary, scenarios }: { summary: MatchSummary; scenarios?: Scenario[] }) {
  const { players } = summary;
  const held = players.flatMap(({ held = [] }) => held);
  const scenario = scenarios?.find(({ name }) => name === summary.scenario);
  const land = scenario && held.every((fief) => fief < scenario.fiefs.length) ? landOf(scenario) : undefined;
  const lord = players[0] ?? summary.winner;
  return (
    <span class="mini-map" aria-hidden="true">
      {land && (
        <svg class="land" viewBox={viewBoxOf(land, held)} aria-hidden="true">
          <path d={land.whole} />
          {players.map(({ person, clan, held = [] }) => (
            <path
              key={person}
              class="held"
              d={held.map((fief) => land.outlines[fief]).join("")}
              style={{ fill: clanColour(clan, person) }}
            />
          ))}
        </svg>
      )}
      {lord ? (
        <Crest clan={lord.clan} lord={players[0]?.person ?? 0} size={40} />
      ) : (
        !land && <Icon name="map" size={40} />
      )}
    </span>
  );
}
