import { Castle } from "../../ui/art/Castle";
import { ink } from "../../ui/art/colour";
import { translate } from "../../ui/art/geometry";
import { pick, seededRandom } from "../../ui/art/random";
import type { Cell, Ground as GroundKind, HexLayout } from "./hex";

type Random = () => number;

const groundColours: Record<GroundKind, string[]> = {
  plain: ["#d9d5a0", "#d5d39b", "#dcd7a6"],
  forest: ["#a9b97f", "#a3b57b"],
  town: ["#e2cda0"],
  castle: ["#d8c8a4"],
  mountain: ["#aaa68c", "#a5a288"],
  water: ["#86b0ba"],
  outside: ["#7b7566"],
};

/** The whole field's ground: soil first, then what stands on it, so that peaks may rise over the cell behind. */
export function Ground({ cells, layout }: { cells: Cell[]; layout: HexLayout }) {
  const placed = cells
    .map((cell) => ({ ...cell, at: layout.centreOf(cell.x, cell.y), random: seededRandom(`${cell.x},${cell.y}`) }))
    .sort((a, b) => a.at[1] - b.at[1]);
  const hexes = (list: typeof placed, kind: string) => (
    <g class={kind}>
      {list.map(({ at, ground, random }) => (
        <path key={`${at}`} d={layout.hexagon} transform={translate(at)} fill={pick(groundColours[ground], random)} />
      ))}
    </g>
  );
  const land = placed.filter(({ ground }) => ground !== "water" && ground !== "outside");
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {hexes(placed, "hex-edge")}
      {hexes(
        placed.filter(({ ground }) => ground === "outside"),
        "hex-outside",
      )}
      {hexes(
        placed.filter(({ ground }) => ground === "water"),
        "hex-water",
      )}
      {hexes(land, "hex-shore")}
      {hexes(land, "hex-land")}
      {placed.map(({ at, ground, random }) => (
        <g key={`${at}`} transform={translate(at)}>
          {features[ground](random, layout.hexagon)}
        </g>
      ))}
    </g>
  );
}

const jitter = (random: Random, reach: number) => (random() - 0.5) * 2 * reach;

function plain(random: Random) {
  const paddy = random() < 0.2;
  const tufts = [
    [-18, -16],
    [17, -6],
    [-8, 20],
  ].map(([x = 0, y = 0]) => `M${x + jitter(random, 9)} ${y + jitter(random, 8)}m-3 0-2-4m5 4v-6m3 6 2-4`);
  return (
    <g fill="none" stroke="#7c8648" stroke-width="1.1">
      <ellipse
        cx={jitter(random, 10)}
        cy={jitter(random, 14)}
        rx="26"
        ry="11"
        fill="#b9c07c"
        stroke="none"
        opacity="0.3"
      />
      {paddy ? (
        <g opacity="0.75">
          <path d="M-20-14H26L19 14H-27Z" fill="#c5cd8e" />
          <path d="M-23 0H22M3-14-4 14" />
          <path d="M-17-7H20M-20 7H17" stroke-width="4" stroke-dasharray="1 5" stroke-linecap="butt" />
        </g>
      ) : (
        <path d={tufts.join("")} opacity="0.8" />
      )}
    </g>
  );
}

// biome-ignore format: back to front
const trunks = [[-11, -17], [12, -18], [-27, 3], [0, 1], [27, 2], [-15, 24], [14, 25]];

function forest(random: Random) {
  return trunks.map(([x = 0, y = 0]) => (
    <g
      key={`${x},${y}`}
      transform={`translate(${x + jitter(random, 3)} ${y + 6 + jitter(random, 3)}) scale(${0.85 + random() * 0.25})`}
    >
      <ellipse cx="2" rx="10" ry="3" fill={ink} opacity="0.16" />
      <path d="M0 0v-6" stroke="#4b3826" stroke-width="2.4" />
      <path
        d="M0-29Q3-22 7-19H4Q7-14 10-12H6Q9-7 13-5H-13Q-9-7-6-12H-10Q-7-14-4-19H-7Q-3-22 0-29Z"
        fill={pick(["#4a7348", "#3c6543", "#5c824c"], random)}
        stroke="#243a29"
        stroke-width="0.9"
      />
      <path d="M0-29Q3-22 7-19H4Q7-14 10-12H6Q9-7 13-5H2Z" fill={ink} opacity="0.2" />
    </g>
  ));
}

function mountain(random: Random) {
  const side = random() < 0.5 ? 1 : -1;
  const peaks = [
    [side * 17, 8, 0.68],
    [-side * 4, 24, 0.95 + random() * 0.15],
    [side * 18, 33, 0.45],
  ];
  return peaks.map(([x, y, size]) => (
    <g key={y} transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-37 0Q-26-12-20-29L-14-31-3-58 4-52 11-34 17-35Q24-12 37 0Q0 8-37 0Z" fill="#bdb8a2" />
      <path d="M-3-58 4-52 11-34 17-35Q24-12 37 0L8 4 10-10-1-22 2-36Z" fill="#6b6e66" />
      <path
        d="M-37 0Q-26-12-20-29L-14-31-3-58 4-52 11-34 17-35Q24-12 37 0"
        fill="none"
        stroke={ink}
        stroke-width="1.7"
      />
      <path d="M-14-31-12-19-17-9M-5-44-7-34M-6-14-4-4" fill="none" stroke={ink} opacity="0.5" />
    </g>
  ));
}

function water(random: Random) {
  const ripples = [-20, 1, 22].map((y) => `M${jitter(random, 9) - 16} ${y}q5 0 8-4 3 4 8 4t8-4q3 4 8 4`);
  return <path d={ripples.join("")} fill="none" stroke="#e9f3ee" stroke-width="1.4" opacity="0.7" />;
}

// biome-ignore format: back to front
const homes = [[-14, -12], [16, -8], [-22, 12], [20, 20], [-3, 30]];

function town(random: Random) {
  return homes.map(([x, y]) => (
    <g key={y} transform={`translate(${x} ${y})`} stroke={ink} stroke-width="0.9">
      <path d="M-10 0v-9h20v9Z" fill="#fbf4e0" />
      <path d="M-14-8Q-10-11-8-18H8Q10-11 14-8Z" fill={pick(["#5b6570", "#a8813f", "#7a5a3c"], random)} />
      <path d="M-6 0v-5h4v5ZM3-5h4v2H3Z" fill="#4b3826" stroke="none" />
    </g>
  ));
}

/** The rampart follows the cell's edge, so that it still shows when a unit stands inside. */
function castle(_: Random, hexagon: string) {
  return (
    <g>
      <g transform="scale(0.9)" fill="none" stroke-linecap="butt">
        <path d={hexagon} stroke={ink} stroke-width="10" />
        <path d={hexagon} stroke="#e8e1cd" stroke-width="7" stroke-dasharray="8.8 1.2" />
      </g>
      <g transform="translate(0 20) scale(1.6)">
        <Castle line={0.65} />
      </g>
    </g>
  );
}

function outside() {
  return <path d="M-22-8h26m-14 8h32m-38 8h22" stroke="#9b9482" stroke-width="2.5" />;
}

const features = { plain, forest, mountain, water, town, castle, outside };
