import { merge, mesh, neighbors } from "topojson-client";
import type { MultiPolygon, Topology } from "topojson-specification";
import type { Point } from "../art/geometry";
import generated from "./japan.gen.json";

export type Box = [topLeft: Point, bottomRight: Point];
export type Pair = [number, number];

interface Japan {
  topology: Topology<{ land: { type: "GeometryCollection"; geometries: MultiPolygon[] } }>;
  anchors: Point[];
  boxes: Box[];
  routes: { between: Pair; by: [Point, Point, Point] }[];
  peaks: [x: number, y: number, height: number][];
  waves: Point[];
  fuji: Point;
  lake: Point[];
}

export const japan = generated as unknown as Japan;

const { topology } = japan;
const regions = topology.objects.land.geometries;
const regionsOf = (provinces: number[]) => regions.filter((_, province) => provinces.includes(province));

function trace(lines: number[][][], ending = ""): string {
  return lines.map((line) => `M${line.map((point) => point.map((n) => n.toFixed(1)))}${ending}`).join("");
}

/** The outlines of some provinces' islands, without the borders between them. */
export const ringsOf = (provinces: number[]) => merge(topology, regionsOf(provinces)).coordinates.flat() as Point[][];

/** SVG path data for some provinces as one shape. */
export function outlineOf(provinces: number[]): string {
  return trace(ringsOf(provinces), "Z");
}

/** The same shape with points at least `spacing` apart. A wide stroke hides the loss, and paints far faster. */
export function roughOutlineOf(provinces: number[], spacing: number): string {
  const thin = (ring: Point[]) => {
    const kept: Point[] = [];
    for (const point of ring) {
      const last = kept.at(-1);
      if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) >= spacing) kept.push(point);
    }
    return kept;
  };
  return trace(ringsOf(provinces).map(thin), "Z");
}

/** Path data cut into short runs, so that painting one tile of the screen need not trace all Japan. */
export function splitPath(outline: string): string[] {
  const pointsInRun = 40;
  return [...outline.matchAll(/M([^Z]+)Z/g)].flatMap(([, ring = ""]) => {
    const points = ring.match(/[^,]+,[^,]+/g) ?? [];
    const closed = [...points, points[0]];
    return Array.from(
      { length: Math.ceil(points.length / pointsInRun) },
      (_, i) => `M${closed.slice(i * pointsInRun, (i + 1) * pointsInRun + 1)}`,
    );
  });
}

export const allProvinces = regions.map((_, province) => province);

/** Every line that two provinces share. */
export const landBorders = neighbors(regions).flatMap((others, province) =>
  others
    .filter((other) => other > province)
    .map((other) => {
      const between: Pair = [province, other];
      const both = { type: "GeometryCollection" as const, geometries: regionsOf(between) };
      return { between, path: trace(mesh(topology, both, (a, b) => a !== b).coordinates) };
    }),
);

export const seaRoutes = japan.routes.map(({ between, by: [start, bend, end] }) => ({
  between,
  ends: [start, end],
  path: `M${start}Q${bend} ${end}`,
}));

/** A fief's castle and name stand in its first province. */
export function anchorOf(provinces: number[]): Point {
  return japan.anchors[provinces[0] ?? 0] ?? [0, 0];
}

export const boxAround = (provinces: number[]): Box =>
  boxOf(provinces.flatMap((province) => japan.boxes[province] ?? []));

export function boxOf(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}
