import type { Point } from "../../ui/art/geometry";

export type Ground = "plain" | "forest" | "town" | "castle" | "mountain" | "water" | "outside";

export interface Cell {
  x: number;
  y: number;
  ground: Ground;
}

const grounds: Record<string, Ground> = {
  ".": "plain",
  f: "forest",
  T: "town",
  C: "castle",
  "^": "mountain",
  "~": "water",
};

export const groundOf = (sign: string): Ground => grounds[sign] ?? "outside";

/** The cells of a `field` string (battle.field), north row first. */
export function parseField(field: string): Cell[] {
  return field.split("/").flatMap((row, y) => [...row].map((sign, x) => ({ x, y, ground: groundOf(sign) })));
}

const radius = 50;
const across = radius * Math.sqrt(3);
const [length, breadth] = [17 * radius, 5.5 * across];
/** Room for the coordinates at the top and the left, and for the field's edge elsewhere. */
const [ruler, edge] = [26, 7];
/** How far cells may be widened or heightened to fill their box. */
const maxStretch = 1.7;

/** Where cells are drawn. Upright, x runs down the screen and y across it; neighbours still touch. */
export function layoutOf(upright: boolean, [wider, higher]: Point = [1, 1], zoom = 1) {
  const orient = ([a, b]: Point): Point => (upright ? [b * wider, a * higher] : [a * wider, b * higher]);
  const corners = [0, 1, 2, 3, 4, 5].map((i) =>
    orient([radius * Math.cos((i * Math.PI) / 3), radius * Math.sin((i * Math.PI) / 3)]),
  );
  const [width, height] = orient([length, breadth]);
  const place = (along: number, down: number): Point => {
    const [left, top] = orient([along, down]);
    return [ruler + left, ruler + top];
  };
  const centreOf = (x: number, y: number) => place(radius * (1 + 1.5 * x), across * (y + (x % 2 ? 1 : 0.5)));
  const beside = ([left, top]: Point, above: boolean): Point => (above ? [left, top - 16] : [left - 16, top]);
  return {
    upright,
    /** How much figures are enlarged, so that they can be read on a small field. */
    zoom,
    size: [width + ruler + edge, height + ruler + edge] satisfies Point,
    hexagon: `M${corners.map((corner) => corner.map((n) => n.toFixed(2)))}Z`,
    centreOf,
    /** Where a column's letter and a row's number go. */
    letterAt: (x: number) => beside(place(radius * (1 + 1.5 * x), x % 2 ? across / 2 : 0), !upright),
    numberAt: (y: number) => beside(place(0, across * (y + 0.5)), upright),
  };
}

/** The layout that best fills a box, stretched along the side that has room to spare. */
export function layoutFor(upright: boolean, width: number, height: number): HexLayout {
  const [wide, high] = upright ? [breadth, length] : [length, breadth];
  const scale = Math.min(width / (wide + ruler + edge), height / (high + ruler + edge));
  const stretch = (room: number, size: number) => Math.min(maxStretch, (room / scale - ruler - edge) / size);
  // Figures grow on a small field, but not beyond their own cell.
  const zoom = Math.min(upright ? 1.35 : 1.15, Math.max(1, 0.8 / scale));
  return layoutOf(upright, [stretch(width, wide), stretch(height, high)], zoom);
}

export type HexLayout = ReturnType<typeof layoutOf>;
