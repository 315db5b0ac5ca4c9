import { useId } from "preact/hooks";
import { pathOf } from "./atlas";
import type { MapFief } from "./model";
import { Paths } from "./Scenery";
import { penAt, Route, sameLord, Wash } from "./strokes";

/** The ground of a generated map. Water parts any two fiefs that are not neighbours. */
export function Regions({ fiefs, outlines, scale }: { fiefs: MapFief[]; outlines: string[]; scale: number }) {
  const id = useId();
  const pen = penAt(scale);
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
      <g class="map-ink" stroke-width={2.6 * pen}>
        <Paths data={outlines} />
      </g>
      <g class="map-land">
        <Paths data={outlines} />
      </g>
      {fiefs.map(({ fill, vacant }, i) => (
        <Wash key={i} id={`${id}-${i}`} path={outlines[i] ?? ""} {...{ fill, vacant, pen }} />
      ))}
      <g class="map-ink">
        <path d={ofKind("inner").join("")} stroke-width={pen} stroke-dasharray={`${3 * pen} ${3 * pen}`} />
        <path d={ofKind("frontier").join("")} stroke-width={1.7 * pen} />
        {ofKind("route").map((path) => (
          <Route key={path} path={path} ends={[]} pen={pen} />
        ))}
      </g>
    </g>
  );
}
