import { Delaunay } from "d3-delaunay";
import { polygonCentroid, polygonContains } from "d3-polygon";
import clipping, { type MultiPolygon } from "polygon-clipping";
import { createNoise2D } from "simplex-noise";
import { seededRandom } from "../../src/ui/art/random";
import type { Place, ProvinceRecord } from "../scenarios";
import { distance, type Point, pairs, project, subdivide } from "./plane";

const mainIslands: Record<string, Place> = {
  hokkaido: [43.3, 142.5],
  honshu: [36, 138],
  shikoku: [33.7, 133.5],
  kyushu: [32.6, 131],
};

// The islands that scenario.provinces names. Any other goes to the nearest province.
const namedIslands: [Place, string][] = [
  [[38.0, 138.4], "Echigo"],
  [[34.35, 134.82], "Harima"],
  [[36.2, 133.2], "Izumo"],
  [[33.78, 129.72], "Chikuhi"],
  [[34.4, 129.3], "Chikuhi"],
];

interface Site {
  province: number;
  island: string;
  at: Point;
}

/** Each province's land, by the method of scenario.map. */
export function divideLand(islands: Point[][], provinces: ProvinceRecord[]): MultiPolygon[] {
  const sites = provinces.flatMap(({ points, island }, province) =>
    points.map((place) => ({ province, island, at: project(place) })),
  );
  const regions = provinces.map((): MultiPolygon => []);

  for (const shore of islands) {
    const main = Object.entries(mainIslands).find(([, place]) => polygonContains(shore, project(place)));
    if (!main) {
      regions[ownerOfIslet(shore, sites, provinces)]?.push([shore]);
      continue;
    }
    const local = sites.filter((site) => site.island === main[0]);
    const voronoi = Delaunay.from(local.map((site) => site.at)).voronoi([-100, -100, 3400, 3400]);
    for (const province of new Set(local.map((site) => site.province))) {
      const cells = local.flatMap((site, i) => (site.province === province ? [[wobble(voronoi.cellPolygon(i))]] : []));
      regions[province]?.push(...clipping.intersection(cells, [shore]));
    }
  }
  return regions;
}

function ownerOfIslet(shore: Point[], sites: Site[], provinces: ProvinceRecord[]): number {
  const centre = polygonCentroid(shore);
  const named = namedIslands.find(([place]) => distance(project(place), centre) < 55 && shore.length > 12);
  if (named) return provinces.findIndex((province) => province.name === named[1]);
  return sites.reduce((best, site) => (distance(site.at, centre) < distance(best.at, centre) ? site : best)).province;
}

const noise = createNoise2D(seededRandom("borders"));

/** Bends a cell by one smooth field, so that both sides of an edge bend alike and neighbours stay neighbours. */
function wobble(cell: Point[]): Point[] {
  const drift = (x: number, y: number) =>
    5 * noise(x / 75, y / 75) + 2.2 * noise(x / 25, y / 25) + 0.6 * noise(x / 9, y / 9);
  const snap = (value: number) => Math.round(value * 100) / 100;
  return pairs(cell.map(([x, y]): Point => [snap(x), snap(y)]))
    .flatMap(([a, b]) => {
      // Walk every edge from the same end, whichever cell asks, to get the very same points.
      const forward = a[0] < b[0] || (a[0] === b[0] && a[1] < b[1]);
      return forward ? subdivide(a, b, 2.5) : [a, ...subdivide(b, a, 2.5).slice(1).reverse()];
    })
    .map(([x, y]) => [snap(x + drift(x, y)), snap(y + drift(x + 5000, y))]);
}
