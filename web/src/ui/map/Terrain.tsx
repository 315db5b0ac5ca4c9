import { useId, useMemo } from "preact/hooks";
import { allProvinces, landBorders, outlineOf, type Pair, roughOutlineOf, splitPath } from "./geography";
import { routesOf } from "./mapShapes";
import { Paths, Relief, Sea } from "./Scenery";
import { AreaFill, Route, sameLord, strokeUnitAt } from "./strokes";
import type { MapFief } from "./types";

const sea = <Sea />;
const relief = <Relief />;
const coast = <Paths data={splitPath(outlineOf(allProvinces))} />;

/** Merges the fiefs that have the same lord and colour. */
function realmsOf(fiefs: MapFief[]): MapFief[] {
  const realms: MapFief[] = [];
  for (const fief of fiefs) {
    const realm = realms.find((other) => sameLord(other, fief) && other.fill === fief.fill);
    if (realm) realm.provinces.push(...fief.provinces);
    else realms.push({ ...fief, provinces: [...fief.provinces] });
  }
  return realms;
}

/** Everything that is painted on the ground, in map units. `scale` is pixels to a unit. */
export function Terrain({ fiefs, scale }: { fiefs: MapFief[]; scale: number }) {
  const id = useId();
  const fiefOf = (province: number) => fiefs.find((fief) => fief.provinces.includes(province));
  const realms = useMemo(
    () =>
      realmsOf(fiefs).map((realm) => ({
        ...realm,
        path: outlineOf(realm.provinces),
        rough: roughOutlineOf(realm.provinces, 7),
      })),
    [fiefs],
  );
  const routes = useMemo(() => routesOf(fiefs), [fiefs]);
  const outOfPlay = useMemo(() => outlineOf(allProvinces.filter((province) => !fiefOf(province))), [fiefs]);

  function kindOf(between: Pair) {
    const [a, b] = between.map(fiefOf);
    if (!a && !b) return "faint";
    if (a === b) return "none";
    return a && b && sameLord(a, b) ? "inner" : "frontier";
  }
  const borders = (kind: string) => landBorders.flatMap(({ between, path }) => (kindOf(between) === kind ? path : []));

  const strokeUnit = strokeUnitAt(scale);
  return (
    <g class="map-ground">
      {sea}
      {realms.map(({ provinces: [first], path, rough, fill, vacant }) => (
        <AreaFill key={first} id={`${id}-${first}`} {...{ path, rough, fill, vacant, strokeUnit }} />
      ))}
      {relief}
      <g class="map-ink">
        <path d={borders("faint").join("")} stroke-width={0.8 * strokeUnit} stroke-opacity="0.4" />
        <path
          d={borders("inner").join("")}
          stroke-width={strokeUnit}
          stroke-opacity="0.7"
          stroke-dasharray={`${3 * strokeUnit} ${3 * strokeUnit}`}
        />
        <g stroke-width={1.2 * strokeUnit}>{coast}</g>
      </g>
      <path d={outOfPlay} class="map-out-of-play" stroke-width={1.4 * strokeUnit} />
      <g class="map-ink">
        <g stroke-width={1.7 * strokeUnit}>
          <Paths data={borders("frontier")} />
        </g>
        {routes.map(({ path, ends }) => (
          <Route key={path} {...{ path, ends, strokeUnit }} />
        ))}
      </g>
    </g>
  );
}
