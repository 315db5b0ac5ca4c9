import type { Place } from "../scenarios";

export type Point = [x: number, y: number];

const unitsPerDegree = 200;
const longitudeScale = Math.cos((36 * Math.PI) / 180);

/** The plane of scenario.map, in which "nearest" is measured. A unit is about 550 m. */
export function project([latitude, longitude]: Place): Point {
  return [(longitude - 128) * longitudeScale * unitsPerDegree, (46 - latitude) * unitsPerDegree];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function round([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

/** Points from a up to but not including b, at most `step` apart. */
export function subdivide(a: Point, b: Point, step: number): Point[] {
  const count = Math.ceil(distance(a, b) / step);
  return Array.from({ length: count }, (_, i) => [
    a[0] + ((b[0] - a[0]) * i) / count,
    a[1] + ((b[1] - a[1]) * i) / count,
  ]);
}

export function pairs<T>(items: T[]): [T, T][] {
  return items.slice(1).map((item, i) => [items[i] as T, item]);
}
