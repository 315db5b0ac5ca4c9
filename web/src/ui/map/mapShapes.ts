import type { Point } from "../art/geometry";
import {
  allProvinces,
  anchorOf,
  type Box,
  boxAround,
  boxOf,
  landBorders,
  outlineOf,
  ringsOf,
  seaRoutes,
} from "./geography";
import { LandGrid } from "./landGrid";
import type { MapFief } from "./types";

/** Where the fiefs lie: on the provinces of Japan, or on the regions that the engine drew for their scenario. */
export interface MapShapes {
  generated: boolean;
  outlines: string[];
  anchors: Point[];
  world: Box;
  around: (fiefs: number[]) => Box;
  /** It is worked out when it is first needed. */
  grid: () => LandGrid;
}

export const pathOf = (line: Point[]): string => (line.length > 0 ? `M${line}` : "");

type Crossing = { path: string; ends: Point[] };

/** The routes on the map of Japan: its own straits, and any border of the scenario's that geography lacks. */
export function routesOf(fiefs: MapFief[]): Crossing[] {
  return fiefs.flatMap((fief, i) =>
    fiefs.slice(0, i).flatMap((other, n): Crossing[] => {
      const joins = ({ between }: { between: number[] }) =>
        [fief, other].every(({ provinces }) => between.some((province) => provinces.includes(province)));
      if (fief.neighbours?.includes(n) === false) return [];
      if (!fief.neighbours || [...seaRoutes, ...landBorders].some(joins)) return seaRoutes.filter(joins);
      const [from, to] = [anchorOf(fief.provinces), anchorOf(other.provinces)];
      const bend = [(from[0] + to[0]) / 2 + (to[1] - from[1]) / 5, (from[1] + to[1]) / 2 - (to[0] - from[0]) / 5];
      return [{ path: `M${from}Q${bend} ${to}`, ends: [] }];
    }),
  );
}

export function shapesOf(fiefs: Pick<MapFief, "provinces" | "region">[]): MapShapes {
  const regions = fiefs.flatMap(({ region }) => region ?? []);
  const world =
    regions.length > 0
      ? boxOf(regions.flatMap(({ outline }) => outline))
      : boxAround(fiefs.length > 0 ? fiefs.flatMap((fief) => fief.provinces) : allProvinces);
  let known: LandGrid | undefined;
  const grid = () => {
    known ??= new LandGrid(
      fiefs.map(({ region, provinces }) => (region ? [region.outline] : ringsOf(provinces))),
      world,
    );
    return known;
  };
  if (regions.length > 0) {
    return {
      generated: true,
      grid,
      outlines: regions.map(({ outline }) => `${pathOf(outline)}Z`),
      anchors: regions.map(({ castle }) => castle),
      world,
      around: (some) => boxOf(some.flatMap((fief) => regions[fief]?.outline ?? [])),
    };
  }
  return {
    generated: false,
    grid,
    outlines: fiefs.map((fief) => outlineOf(fief.provinces)),
    anchors: fiefs.map((fief) => anchorOf(fief.provinces)),
    world,
    around: (some) => boxAround(some.flatMap((fief) => fiefs[fief]?.provinces ?? [])),
  };
}
