import type { Point } from "../art/geometry";
import type { MapFief } from "./types";

/** Lines thicken as the map grows, but more slowly than the land does. `scale` is pixels to a unit. */
export const strokeUnitAt = (scale: number): number => scale ** -0.6;

export function sameLord(a: MapFief, b: MapFief): boolean {
  return a.crest !== undefined && a.crest.lord === b.crest?.lord && !a.vacant && !b.vacant;
}

interface AreaFillProps {
  id: string;
  path: string;
  /** A simpler outline, for the widest strokes. */
  rough?: string;
  fill: string;
  vacant: boolean;
  strokeUnit: number;
}

/** A stretch of land in its lord's colour, hatched if it has none. */
export function AreaFill({ id, path, rough = path, fill, vacant, strokeUnit }: AreaFillProps) {
  return (
    <g>
      <clipPath id={id}>
        <path d={path} />
      </clipPath>
      <path d={path} fill={fill} fill-opacity="0.42" />
      {/* Darker toward the edge, like watercolour. */}
      <g clip-path={`url(#${id})`} fill="none" stroke={fill}>
        <path d={rough} stroke-width={24 * strokeUnit} stroke-opacity="0.1" />
        <path d={rough} stroke-width={14 * strokeUnit} stroke-opacity="0.16" />
        <path d={path} stroke-width={6.5 * strokeUnit} stroke-opacity="0.5" />
      </g>
      {vacant && (
        <>
          <pattern
            id={`${id}-vacant`}
            width={7 * strokeUnit}
            height={7 * strokeUnit}
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width={1.5 * strokeUnit} height={7 * strokeUnit} class="map-hatching" />
          </pattern>
          <path d={path} fill={`url(#${id}-vacant)`} />
        </>
      )}
    </g>
  );
}

/** A border between fiefs that do not touch. */
export function Route({ path, ends, strokeUnit }: { path: string; ends: Point[]; strokeUnit: number }) {
  return (
    <g class="map-route">
      <path d={path} class="map-route-outline" stroke-width={6 * strokeUnit} />
      <path d={path} stroke-width={2.2 * strokeUnit} stroke-dasharray={`${4 * strokeUnit} ${4.5 * strokeUnit}`} />
      <path d={ends.map((end) => `M${end}h0`).join("")} stroke-width={7 * strokeUnit} />
    </g>
  );
}
