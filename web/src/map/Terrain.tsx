import { useId, useMemo } from "preact/hooks";
import { allProvinces, landBorders, outlineOf, type Pair, roughOutlineOf, runsOf, seaRoutes } from "./geography";
import type { MapFief } from "./model";
import { Paths, Relief, Sea } from "./Scenery";

/** How much of a fief's colour lies on the paper. A legend should use the same. */
export const washOpacity = 0.42;

const sea = <Sea />;
const relief = <Relief />;
const coast = <Paths data={runsOf(outlineOf(allProvinces))} />;

function sameLord(a: MapFief, b: MapFief): boolean {
  return a.crest !== undefined && a.crest.lord === b.crest?.lord && !a.vacant && !b.vacant;
}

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
  const outOfPlay = useMemo(() => outlineOf(allProvinces.filter((province) => !fiefOf(province))), [fiefs]);

  function kindOf(between: Pair) {
    const [a, b] = between.map(fiefOf);
    if (!a && !b) return "faint";
    if (a === b) return "none";
    return a && b && sameLord(a, b) ? "inner" : "frontier";
  }
  const borders = (kind: string) => landBorders.flatMap(({ between, path }) => (kindOf(between) === kind ? path : []));

  // Lines thicken as the map grows, but more slowly than the land does.
  const pen = scale ** -0.6;
  return (
    <g class="map-ground">
      {sea}
      <pattern
        id={`${id}-vacant`}
        width={7 * pen}
        height={7 * pen}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={1.5 * pen} height={7 * pen} class="map-hatching" />
      </pattern>
      {realms.map(({ provinces: [first], path, rough, fill, vacant }) => (
        <g key={first}>
          <clipPath id={`${id}-${first}`}>
            <path d={path} />
          </clipPath>
          <path d={path} fill={fill} fill-opacity={washOpacity} />
          {/* Pigment gathers at the edge of a wash. */}
          <g clip-path={`url(#${id}-${first})`} fill="none" stroke={fill}>
            <path d={rough} stroke-width={24 * pen} stroke-opacity="0.1" />
            <path d={rough} stroke-width={14 * pen} stroke-opacity="0.16" />
            <path d={path} stroke-width={6.5 * pen} stroke-opacity="0.5" />
          </g>
          {vacant && <path d={path} fill={`url(#${id}-vacant)`} />}
        </g>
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
        {seaRoutes
          .filter(({ between }) => between.every(fiefOf))
          .map(({ path, ends }) => (
            <g key={path}>
              <path d={path} class="map-route-wake" stroke-width={6 * pen} />
              <path d={path} stroke-width={2.2 * pen} stroke-dasharray={`${4 * pen} ${4.5 * pen}`} />
              <path d={ends.map((end) => `M${end}h0`).join("")} stroke-width={7 * pen} />
            </g>
          ))}
      </g>
    </g>
  );
}
