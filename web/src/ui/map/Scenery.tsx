import { ink, paper } from "../art/colour";
import { translate } from "../art/geometry";
import { allProvinces, japan, outlineOf, roughOutlineOf, splitPath } from "./geography";

const waveMark = "m-44 0q11 0 16-7t12 0 16 0 12 0 16 7m-50-14q8 0 12-7t10 0 12 7m-26 23q8 0 12-5t12 0 12 0 14 5";
const swellMark =
  "m-30 0a20 20 0 0 1 38 0m-31 0a13 13 0 0 1 24 0m-17 0a6 6 0 0 1 10 0m12-7a20 20 0 0 1 34 7m-26-2a13 13 0 0 1 19 2m-42 9h56";

const inGroups = <Item,>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

// Hundreds of scattered paths cost Chromium more than all the rest of a frame, so neighbouring waves and peaks share one.
const waves = inGroups(japan.waves, 40).map((group) =>
  group.map((at, i) => `M${at}${i % 3 ? waveMark : swellMark}`).join(""),
);
const ranges = inGroups(japan.peaks, 25);

const provinceOutlines = allProvinces.map((province) => outlineOf([province]));
const shallows = [
  { reach: "far", runs: splitPath(roughOutlineOf(allProvinces, 14)) },
  { reach: "near", runs: splitPath(roughOutlineOf(allProvinces, 9)) },
  { reach: "surf", runs: splitPath(roughOutlineOf(allProvinces, 5)) },
];

export function Paths({ data }: { data: string[] }) {
  return (
    <>
      {data.map((d) => (
        <path key={d} d={d} />
      ))}
    </>
  );
}

// Curves from the middle of each side to the next round off the lake's few corners.
const lake = japan.lake
  .concat(japan.lake.slice(0, 1))
  .map(([x, y], i) => {
    const [nextX, nextY] = japan.lake[(i + 1) % japan.lake.length] ?? [x, y];
    return `${i === 0 ? "M" : `Q${x},${y} `}${(x + nextX) / 2},${(y + nextY) / 2}`;
  })
  .join("");

/** Waves, the pale shallows along the shore, and the bare paper of the land. */
export function Sea() {
  return (
    <g>
      <g class="map-waves">
        <Paths data={waves} />
      </g>
      {shallows.map(({ reach, runs }) => (
        <g key={reach} class={`map-shallows ${reach}`}>
          <Paths data={runs} />
        </g>
      ))}
      <g class="map-land">
        <Paths data={provinceOutlines} />
      </g>
    </g>
  );
}

type Peak = (typeof japan.peaks)[number];
const ridge = "M-18 0Q-10-7-6-14L0-21 4.5-14.5 7.5-15Q11-6 18 0 10-4 6.5-12.5L3.5-11.5 0-17.5Q-8-5-18 0Z";

/** Copies of a shape 20 units high, whose path data holds only pairs of absolute coordinates. */
function drawPeaks(peaks: Peak[], shape: string): string {
  return peaks
    .map(([x, y, height], i) => {
      const [wide, high] = [((i % 2 ? 1 : 1.15) * height) / 20, height / 20];
      return shape.replace(
        /(-?[\d.]+) ?(-?[\d.]+)/g,
        (_, dx, dy) => ` ${(x + dx * wide).toFixed(1)},${(y + dy * high).toFixed(1)}`,
      );
    })
    .join("");
}

/** Mountains and Lake Biwa, in thin ink so that the lords' colours show through. */
export function Relief() {
  return (
    <g>
      {ranges.map((peaks) => (
        <g key={peaks[0]?.join()}>
          <path d={drawPeaks(peaks, "M-18 0Q-9-6-5-14L0-20 4-13 7-14Q11-5 18 0Z")} fill={paper} fill-opacity="0.3" />
          <path d={drawPeaks(peaks, "M0-20 4-13 7-14Q11-5 18 0L5 0 0-7 2-11Z")} fill={ink} fill-opacity="0.12" />
          <path d={drawPeaks(peaks, ridge)} fill={ink} fill-opacity="0.34" />
        </g>
      ))}
      <g transform={translate(japan.fuji)} stroke={ink} stroke-width="0.9" stroke-linejoin="round">
        <path d="M-27 4Q-11-6-4.5-21h9Q11-6 27 4" fill="#74879b" fill-opacity="0.85" />
        <path d="M-4.5-21h9Q7-15 10-11L5-13 3-8 0-13-3-8-5-13-10-11Q-7-15-4.5-21Z" fill="#fffdf6" stroke-width="0.6" />
      </g>
      <path d={lake} class="map-lake" />
    </g>
  );
}
