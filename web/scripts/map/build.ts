// Writes src/ui/map/japan.gen.json from Natural Earth's coastline and the engine's province table.
import { writeFileSync } from "node:fs";
import { polygonArea } from "d3-polygon";
import type { MultiPolygon } from "polygon-clipping";
import polylabel from "polylabel";
import { topology } from "topojson-server";
import { readProvinces } from "../scenarios";
import { readIslands } from "./coast";
import { ezoAnchor, fuji, lakeBiwa, northernLimit, seaRoutes } from "./places";
import { type Point, project, round } from "./plane";
import { divideLand } from "./regions";
import { scatterPeaks, scatterWaves } from "./scenery";

const provinces = readProvinces();
const islands = readIslands();
const regions = divideLand(islands, provinces);
const numberOf = (name: string) => provinces.findIndex((province) => province.name === name);

function mainland(region: MultiPolygon): Point[] {
  const size = (ring: Point[]) => Math.abs(polygonArea(ring));
  return region.map(([ring = []]) => ring).reduce((best, ring) => (size(ring) > size(best) ? ring : best));
}

function anchorOf(region: MultiPolygon, province: number): Point {
  if (province === numberOf("Ezo")) return round(project(ezoAnchor));
  const lake = province === numberOf("Ōmi") ? [lakeBiwa.map(project)] : [];
  const [x = 0, y = 0] = polylabel([mainland(region), ...lake], 0.5);
  return round([x, y]);
}

function boxOf(region: MultiPolygon, province: number): Point[] {
  const [east, north] = project(northernLimit);
  const points = mainland(region).filter(([x, y]) => province !== numberOf("Ezo") || (x < east && y > north));
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [round([Math.min(...xs), Math.min(...ys)]), round([Math.max(...xs), Math.max(...ys)])];
}

const anchors = regions.map(anchorOf);
const geometries = regions.map((coordinates) => ({ type: "MultiPolygon" as const, coordinates }));
const land: GeoJSON.GeometryCollection = { type: "GeometryCollection", geometries };

const map = {
  // In a topology a border is one line that both provinces refer to, so they cannot disagree about it.
  topology: topology({ land }, 12000),
  anchors,
  boxes: regions.map(boxOf),
  routes: seaRoutes.map(({ between, by }) => ({ between: between.map(numberOf), by: by.map(project).map(round) })),
  peaks: scatterPeaks(islands, anchors),
  waves: scatterWaves(islands),
  fuji: round(project(fuji)),
  lake: lakeBiwa.map(project).map(round),
};
writeFileSync(new URL("../../src/ui/map/japan.gen.json", import.meta.url), `${JSON.stringify(map)}\n`);
