import { type Point, translate } from "../../ui/art/geometry";
import { Glyph, type IconName } from "../../ui/art/Icon";
import type { HexLayout } from "./hex";

/** A rough width for a sign's text, in which a Japanese character is twice as wide as a digit. */
const widthOf = (text: string) => [...text].reduce((sum, sign) => sum + (sign > "⿿" ? 15 : 8.4), 0);

interface SignProps {
  at: Point;
  layout: HexLayout;
  /** A class of `.hex-sign`. */
  tone: string;
  text?: string;
  icon?: IconName;
  /** Its offset from the point, which grows with the sign. */
  offset?: Point;
}

/** A short figure on the field, in a coloured pill. */
export function Sign({ at, layout, tone, text = "", icon, offset = [0, 0] }: SignProps) {
  const width = Math.max(22, 10 + widthOf(text) + (icon ? (text ? 17 : 14) : 0));
  return (
    <g transform={`${translate(at)} scale(${layout.zoom}) ${translate(offset)}`} class={`hex-sign ${tone}`}>
      <rect x={-width / 2} y="-11" width={width} height="22" rx="11" />
      {icon && (
        <g transform={`translate(${text ? 13 - width / 2 : 0} 0)`}>
          <Glyph name={icon} size={15} />
        </g>
      )}
      <text x={icon ? 8 : 0}>{text}</text>
    </g>
  );
}

export const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** An arrow through some points. It keeps clear of the first and the last by a share of a step. */
export function Arrow({ points, tone, clear = [0.3, 0.2] }: { points: Point[]; tone: string; clear?: Point }) {
  const [first, second, beforeLast, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !beforeLast || !last) return null;
  const tip = between(last, beforeLast, clear[1]);
  const angle = Math.atan2(last[1] - beforeLast[1], last[0] - beforeLast[0]);
  const neck: Point = [tip[0] - 12 * Math.cos(angle), tip[1] - 12 * Math.sin(angle)];
  const line = `M${[between(first, second, clear[0]), ...points.slice(1, -1), neck].join("L")}`;
  return (
    <g class={`hex-arrow ${tone}`}>
      <path class="casing" d={line} />
      <path class="shaft" d={line} />
      <path
        class="head"
        d="M2 0-17-11-13 0-17 11Z"
        transform={`${translate(tip)} rotate(${(angle * 180) / Math.PI})`}
      />
    </g>
  );
}
