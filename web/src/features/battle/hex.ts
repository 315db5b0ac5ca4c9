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

/** The cells of a `field` string (battle.field), north row first. */
export function parseField(field: string): Cell[] {
  return field
    .split("/")
    .flatMap((row, y) => [...row].map((sign, x) => ({ x, y, ground: grounds[sign] ?? "outside" })));
}

const radius = 50;
const across = radius * Math.sqrt(3);
const margin = 10;

/** Where cells are drawn. Upright, x runs down the screen and y across it; neighbours still touch. */
export function layoutOf(upright: boolean) {
  const orient = ([a, b]: Point): Point => (upright ? [b, a] : [a, b]);
  const corners = [0, 1, 2, 3, 4, 5].map((i) =>
    orient([radius * Math.cos((i * Math.PI) / 3), radius * Math.sin((i * Math.PI) / 3)]),
  );
  return {
    size: orient([17 * radius + 2 * margin, 5.5 * across + 2 * margin]),
    hexagon: `M${corners.map((corner) => corner.map((n) => n.toFixed(2)))}Z`,
    centreOf: (x: number, y: number) =>
      orient([margin + radius * (1 + 1.5 * x), margin + across * (y + (x % 2 ? 1 : 0.5))]),
  };
}

export type HexLayout = ReturnType<typeof layoutOf>;
