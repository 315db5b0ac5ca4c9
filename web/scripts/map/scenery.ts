import { polygonContains } from "d3-polygon";
import { seededRandom } from "../../src/ui/art/random";
import { fuji, ranges } from "./places";
import { distance, type Point, pairs, project, round, subdivide } from "./plane";

const onLand = (islands: Point[][], point: Point) => islands.some((shore) => polygonContains(shore, point));

/** Peaks as [x, y, height], north first so that nearer ones are painted over them. */
export function scatterPeaks(islands: Point[][], anchors: Point[]): number[][] {
  const random = seededRandom("peaks");
  const keepClear = [...anchors, project(fuji)];
  const peaks: { at: Point; height: number }[] = [];
  for (const range of Object.values(ranges)) {
    for (const [x, y] of pairs(range.ridge.map(project)).flatMap(([a, b]) => subdivide(a, b, 5))) {
      const at = round([x + (random() - 0.5) * 42, y + (random() - 0.5) * 34]);
      const height = Math.round(range.height * (0.65 + random() * 0.5));
      const fits = [-height, 0, height].every((side) => onLand(islands, [at[0] + side, at[1] - height / 2]));
      const crowded =
        peaks.some((peak) => distance(peak.at, at) < height) || keepClear.some((point) => distance(point, at) < 24);
      if (fits && !crowded) peaks.push({ at, height });
    }
  }
  return peaks.sort((a, b) => a.at[1] - b.at[1]).map(({ at, height }) => [...at, height]);
}

/** Places for wave marks on open water. */
export function scatterWaves(islands: Point[][]): Point[] {
  const random = seededRandom("waves");
  const shore = islands.flat();
  const waves: Point[] = [];
  for (let attempt = 0; attempt < 2500; attempt++) {
    const at = round([random() * 5600 - 1400, random() * 4400 - 400]);
    const crowded = waves.some((wave) => distance(wave, at) < 165) || shore.some((point) => distance(point, at) < 75);
    if (!crowded && !onLand(islands, at)) waves.push(at);
  }
  return waves;
}
