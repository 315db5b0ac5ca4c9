import { useId, useMemo } from "preact/hooks";
import { routesOf } from "./atlas";
import { allProvinces, landBorders, outlineOf, type Pair, roughOutlineOf, runsOf } from "./geography";
import type { MapFief } from "./model";
import { Paths, Relief, Sea } from "./Scenery";
import { penAt, Route, sameLord, Wash } from "./strokes";

const sea = <Sea />;
const relief = <Relief />;
const coast = <Paths data={runsOf(outlineOf(allProvinces))} />;

/** The provinces of each stretch of one lord and one colour. */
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

  const pen = penAt(scale);
  return (
    <g class="map-ground">
      {sea}
      {realms.map(({ provinces: [first], path, rough, fill, vacant }) => (
        <Wash key={first} id={`${id}-${first}`} {...{ path, rough, fill, vacant, pen }} />
      ))}
      {relief}
      <g class="map-ink">
        <path d={borders("faint").join("")} stroke-width={0.8 * pen} stroke-opacity="0.4" />
        <path
          d={borders("inner").join("")}
          stroke-width={pen}
          stroke-opacity="0.7"
          stroke-dasharray={`${3 * pen} ${3 * pen}`}
        />
        <g stroke-width={1.2 * pen}>{coast}</g>
      </g>
      <path d={outOfPlay} class="map-out-of-play" stroke-width={1.4 * pen} />
      <g class="map-ink">
        <g stroke-width={1.7 * pen}>
          <Paths data={borders("frontier")} />
        </g>
        {routes.map(({ path, ends }) => (
          <Route key={path} {...{ path, ends, pen }} />
        ))}
      </g>
    </g>
  );
}
