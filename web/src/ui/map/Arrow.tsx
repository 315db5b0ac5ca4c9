import type { MapArrow } from "../../model/game/mapOverlays";
import { type Point, translate } from "../art/geometry";
import { Glyph } from "../art/Icon";
import { Tag } from "./Marker";

interface ArrowProps {
  arrow: MapArrow;
  from: Point;
  to: Point;
  /** Pixels left free at each end for the crests. */
  clearance: number;
}

/** Each kind has a shape of its own: a brush stroke, a dashed arrow, or a cord with a seal. */
export function Arrow({ arrow: { kind, label }, from, to, clearance }: ArrowProps) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return null;
  const gap = Math.min(clearance, length / 5);
  const end = length - gap;
  const bow = -length * 0.2;
  const middle: Point = [from[0] + dx / 2 + dy * 0.1, from[1] + dy / 2 - dx * 0.1];
  const tie = kind === "pact" || kind === "marriage";
  const head = Math.min(kind === "attack" ? 17 : 12, length / 2.5);
  const neck = end - head * 0.7;
  const girth = head * 0.27;
  const curve = `M${gap} 0Q${length / 2} ${bow} ${tie ? end : neck} ${tie ? 0 : -head * 0.3}`;
  const brush = `M${gap} 0Q${length / 2} ${bow - girth} ${neck + 1} ${-head * 0.3 - girth}l-2 ${2 * girth}Q${length / 2} ${bow + girth} ${gap} 0Z`;

  return (
    <g class={`map-arrow ${kind}`}>
      <g transform={`${translate(from)} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}>
        {kind === "attack" ? (
          <path d={brush} class="solid" />
        ) : (
          <>
            <path d={curve} class="casing" />
            <path d={curve} class="line" />
          </>
        )}
        {!tie && (
          <path d="M0 0-1-.6-.75 0-1 .6Z" transform={`translate(${end} 0) rotate(23) scale(${head})`} class="solid" />
        )}
      </g>
      {tie && (
        <g transform={translate(middle)}>
          <circle r="9" class="knot" />
          <Glyph name={kind === "pact" ? "pact" : "marry"} size={12} />
        </g>
      )}
      {label && <Tag at={[middle[0], middle[1] - (tie ? 18 : 11)]} text={label} />}
    </g>
  );
}
