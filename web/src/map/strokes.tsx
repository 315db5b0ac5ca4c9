import type { Point } from "../geometry";
import type { MapFief } from "./model";

/** How much of a fief's colour lies on the paper. A legend should use the same. */
export const washOpacity = 0.42;

/** Lines thicken as the map grows, but more slowly than the land does. `scale` is pixels to a unit. */
export const penAt = (scale: number): number => scale ** -0.6;

export function sameLord(a: MapFief, b: MapFief): boolean {
  return a.crest !== undefined && a.crest.lord === b.crest?.lord && !a.vacant && !b.vacant;
}

interface WashProps {
  id: string;
  path: string;
  /** A simpler outline, for the widest strokes. */
  rough?: string;
  fill: string;
  vacant: boolean;
  pen: number;
}

/** A stretch of land in its lord's colour, hatched if it has none. */
export function Wash({ id, path, rough = path, fill, vacant, pen }: WashProps) {
  return (
    <g>
      <clipPath id={id}>
        <path d={path} />
      </clipPath>
      <path d={path} fill={fill} fill-opacity={washOpacity} />
      {/* Pigment gathers at the edge of a wash. */}
      <g clip-path={`url(#${id})`} fill="none" stroke={fill}>
        <path d={rough} stroke-width={24 * pen} stroke-opacity="0.1" />
        <path d={rough} stroke-width={14 * pen} stroke-opacity="0.16" />
        <path d={path} stroke-width={6.5 * pen} stroke-opacity="0.5" />
      </g>
      {vacant && (
        <>
          <pattern
            id={`${id}-vacant`}
            width={7 * pen}
            height={7 * pen}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={1.5 * pen} height={7 * pen} class="map-hatching" />
          </pattern>
          <path d={path} fill={`url(#${id}-vacant)`} />
        </>
      )}
    </g>
  );
}

/** A border between fiefs that do not touch. */
export function Route({ path, ends, pen }: { path: string; ends: Point[]; pen: number }) {
  return (
    <g class="map-route">
      <path d={path} class="map-route-wake" stroke-width={6 * pen} />
      <path d={path} stroke-width={2.2 * pen} stroke-dasharray={`${4 * pen} ${4.5 * pen}`} />
      <path d={ends.map((end) => `M${end}h0`).join("")} stroke-width={7 * pen} />
    </g>
  );
}
