import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { polygonArea, polygonCentroid } from "d3-polygon";
import type { MultiPolygon } from "geojson";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { type Point, project } from "./plane";

const japanCode = "392";
const minIslandArea = 25;

/** The outline of each island from Kyushu to Hokkaido, from Natural Earth at 1:10 million. */
export function readIslands(): Point[][] {
  const file = createRequire(import.meta.url).resolve("world-atlas/countries-10m.json");
  const world: Topology<{ countries: GeometryCollection }> = JSON.parse(readFileSync(file, "utf8"));
  const japan = feature(world, world.objects.countries).features.find((country) => country.id === japanCode);
  if (!japan) throw new Error("world-atlas has no Japan");

  return (japan.geometry as MultiPolygon).coordinates
    .map(([shore = []]) => shore.map(([longitude = 0, latitude = 0]) => project([latitude, longitude])))
    .filter((shore) => Math.abs(polygonArea(shore)) > minIslandArea && !isRemote(polygonCentroid(shore)));
}

function isRemote([x, y]: Point): boolean {
  const [, southY] = project([30.9, 130]);
  const [izuX, izuY] = project([34.3, 138]);
  return y > southY || (x > izuX && y > izuY);
}
