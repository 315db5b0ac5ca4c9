import type { MapArrow } from "../../model/game/mapOverlays";
import { type Point, translate } from "../art/geometry";
import { Glyph } from "../art/Icon";
import type { Measure } from "./lettering";
import { Tag } from "./Marker";
import { badgeHeight, badgeWidth } from "./markerLayout";
import { type Rectangle, rectangleAt } from "./space";

/** Pixels left free at each end for the markers. */
const clearance = 18;
const knotSize = 20;

const isTie = ({ kind }: MapArrow) => kind === "pact" || kind === "marriage";

/** Each kind has a shape of its own: a brush stroke, a dashed arrow, or a cord. */
export function Arrow({ arrow, ends: [from, to] }: { arrow: MapArrow; ends: [Point, Point] }) {
  const { kind, planned } = arrow;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return null;
  const gap = Math.min(clearance, length / 4);
  const end = length - gap;
  const bow = -length * 0.2;
  const tie = isTie(arrow);
  const head = Math.min(kind === "attack" ? 17 : 12, length / 2.5);
  const neck = end - head * 0.7;
  const girth = head * 0.27;
  const curve = `M${gap} 0Q${length / 2} ${bow} ${tie ? end : neck} ${tie ? 0 : -head * 0.3}`;
  const brush = `M${gap} 0Q${length / 2} ${bow - girth} ${neck + 1} ${-head * 0.3 - girth}l-2 ${2 * girth}Q${length / 2} ${bow + girth} ${gap} 0Z`;

  return (
    <g class={`map-arrow ${kind} ${planned ? "planned" : ""}`}>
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
    </g>
  );
}

/** The places for an arrow's tag: along its curve from the middle outward, and then ever further beside it. */
export function tagChoices(arrow: MapArrow, from: Point, to: Point, measure: Measure): Rectangle[] {
  if (!arrow.label) return [];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  const width = badgeWidth(arrow.label, measure) + (isTie(arrow) ? knotSize : 0);
  return [isTie(arrow) ? 0 : 12, -14, 24, -26, 36].flatMap((aside) =>
    [0.5, 0.35, 0.65].map((along) => {
      const bow = 0.4 * along * (1 - along) + aside / length;
      const middle: Point = [from[0] + dx * along + dy * bow, from[1] + dy * along - dx * bow];
      return rectangleAt(middle, width, isTie(arrow) ? knotSize : badgeHeight);
    }),
  );
}

/** An arrow's figure. A tie's has a seal before it. */
export function ArrowTag({ arrow, at, measure }: { arrow: MapArrow; at: Point; measure: Measure }) {
  const { kind, label = "" } = arrow;
  if (!isTie(arrow)) return <Tag at={at} text={label} />;
  return (
    <g class={`map-knot ${kind}`}>
      <g transform={translate([at[0] - badgeWidth(label, measure) / 2, at[1]])}>
        <circle r="9" />
        <Glyph name={kind === "pact" ? "pact" : "marry"} size={12} />
      </g>
      <Tag at={[at[0] + knotSize / 2, at[1]]} text={label} />
    </g>
  );
}
