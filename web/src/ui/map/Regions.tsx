import { useId } from "preact/hooks";
import { pathOf } from "./mapShapes";
import { Paths } from "./Scenery";
import { AreaFill, Route, sameLord, strokeUnitAt } from "./strokes";
import type { MapFief } from "./types";

/** The ground of a generated map. Water separates any two fiefs that are not neighbours. */
export function Regions({ fiefs, outlines, scale }: { fiefs: MapFief[]; outlines: string[]; scale: number }) {
  const id = useId();
  const strokeUnit = strokeUnitAt(scale);
  const borders = fiefs.flatMap((fief) =>
    (fief.region?.borders ?? []).map(({ to, route, line }) => {
      const inner = sameLord(fief, fiefs[to] as MapFief);
      return { kind: route ? "route" : inner ? "inner" : "frontier", path: pathOf(line) };
    }),
  );
  const ofKind = (wanted: string) => borders.flatMap(({ kind, path }) => (kind === wanted ? path : []));
  return (
    <g class="map-ground">
      {["near", "surf"].map((reach) => (
        <g key={reach} class={`map-shallows ${reach}`}>
          <Paths data={outlines} />
        </g>
      ))}
      {/* The land covers half of this line, and all of it where two fiefs meet. */}
      <g class="map-ink" stroke-width={2.6 * strokeUnit}>
        <Paths data={outlines} />
      </g>
      <g class="map-land">
        <Paths data={outlines} />
      </g>
      {fiefs.map(({ fill, vacant }, i) => (
        <AreaFill key={i} id={`${id}-${i}`} path={outlines[i] ?? ""} {...{ fill, vacant, strokeUnit }} />
      ))}
      <g class="map-ink">
        <path
          d={ofKind("inner").join("")}
          stroke-width={strokeUnit}
          stroke-dasharray={`${3 * strokeUnit} ${3 * strokeUnit}`}
        />
        <path d={ofKind("frontier").join("")} stroke-width={1.7 * strokeUnit} />
        {ofKind("route").map((path) => (
          <Route key={path} path={path} ends={[]} strokeUnit={strokeUnit} />
        ))}
      </g>
    </g>
  );
}
