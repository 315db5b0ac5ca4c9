import { seededRandom } from "../../model/looks/random";
import { Castle } from "./Castle";
import { ink, paper } from "./colour";
import { PaperTexture } from "./PaperTexture";

/** A skyline through the given heights, 100 units apart, roughened by midpoint displacement. */
function ridge(heights: number[], roughness: number): string {
  const random = seededRandom(heights.join());
  let line = heights;
  for (let reach = roughness; line.length < 250; reach *= 0.58) {
    line = line.flatMap((y, i, all) => [y, (y + (all[i + 1] ?? y)) / 2 + (random() - 0.5) * reach]);
  }
  const step = (heights.length * 100) / line.length;
  return `M0 900L${line.map((y, i) => `${(i * step).toFixed(0)},${y.toFixed(0)}`)}V900Z`;
}

const ridges = [
  {
    d: ridge([470, 420, 450, 500, 520, 540, 520, 500, 470, 490, 440, 400, 450, 380, 330, 390, 420], 50),
    tone: "#8494a0",
  },
  {
    d: ridge([400, 480, 560, 530, 590, 620, 640, 610, 580, 600, 560, 570, 520, 540, 480, 440, 500], 60),
    tone: "#5d6f78",
  },
  {
    d: ridge([640, 590, 620, 690, 670, 720, 750, 740, 700, 690, 700, 680, 660, 640, 610, 640, 600], 50),
    tone: "#414f50",
  },
];
const crag = ridge([800, 830, 860, 890, 900, 890, 870, 810, 690, 622, 620, 624, 640, 720, 770, 740, 760], 34);

/** The title screen's painting. It covers its parent, and leaves the upper left quiet for the title. */
export function TitleArt() {
  return (
    <div class="title-art" aria-hidden="true">
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <defs>
          {[...ridges.map(({ tone }) => tone), "#7d8fa3"].map((tone) => (
            <linearGradient key={tone} id={`wash-${tone.slice(1)}`} x2="0" y2="1">
              <stop stop-color={tone} />
              <stop offset="0.68" stop-color="#ece2c9" />
            </linearGradient>
          ))}
          <linearGradient id="wash-crag" x2="0" y2="1">
            <stop stop-color="#1f2421" />
            <stop offset="1" stop-color="#4b5148" />
          </linearGradient>
        </defs>
        <circle cx="1000" cy="350" r="200" fill="#c8432a" opacity="0.92" />
        <path d="M180 900V640Q480 540 596 372l18 5 14-6 20 5 16-3Q780 540 1080 640V900Z" fill="url(#wash-7d8fa3)" />
        <path
          d="M596 372l18 5 14-6 20 5 16-3Q690 410 728 450l-38-18 8 30-32-28-10 38-18-36-24 34-2-36-36 26 10-30-56 22Q568 412 596 372Z"
          fill={paper}
          stroke="#7d8fa3"
          stroke-width="2.5"
          stroke-linejoin="round"
        />
        <Mist x={1090} y={250} />
        {ridges.map(({ d, tone }) => (
          <path key={tone} d={d} fill={`url(#wash-${tone.slice(1)})`} />
        ))}
        <Mist x={260} y={640} />
        <g transform="translate(1160 650) scale(3.6)">
          <Castle roof="#2c3338" line={0.35} />
        </g>
        <g transform="translate(1010 642) scale(7)">
          <Castle roof="#2c3338" line={0.25} />
        </g>
        <path d={crag} fill="url(#wash-crag)" />
        <Pine x={820} y={715} scale={-0.85} />
        <Pine x={1290} y={735} scale={1.05} />
        <Pine x={1500} y={780} scale={-1.5} />
        <Pine x={70} y={850} scale={1.1} />
        {[0, 1, 2, 3, 4].map((i) => (
          <path
            key={i}
            d="M-16-3Q-6-9 0 1 7-10 18-7 7-5 0 5-6-4-16-3Z"
            transform={`translate(${790 + i * 44} ${190 + Math.abs(i - 1) * 22}) scale(${1 - i * 0.09})`}
            fill={ink}
          />
        ))}
      </svg>
      <PaperTexture />
    </div>
  );
}

function Mist({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        class="title-mist"
        d="M0 0h240a14 14 0 0 1 0 28h-60a9 9 0 0 0 0 18h150a14 14 0 0 1 0 28H70a14 14 0 0 1 0-28h30a9 9 0 0 0 0-18H0A14 14 0 0 1 0 0Z"
        fill="#f3e6c2"
        opacity="0.85"
      />
    </g>
  );
}

// biome-ignore format: x, y and size of each bough
const boughs = [[34, -150, 1], [-14, -118, 0.8], [84, -108, 0.95], [52, -72, 0.7]];

function Pine({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`} fill="#1d2520">
      <path d="M-10 10C-14-40 28-60 14-96L-14-116 18-104Q22-130 34-150L38-148Q28-124 28-100L84-110 28-92Q30-76 24-66L54-72 20-58C8-36 4-20 10 10Z" />
      {boughs.map(([left, top, size]) => (
        <path
          key={top}
          transform={`translate(${left} ${top}) scale(${size})`}
          d="M-52 4q2-12 16-11 2-12 18-10 8-12 22-5 14-5 20 7 14-2 16 9 12 0 14 10-24 6-50 2-30 5-56-2Z"
        />
      ))}
    </g>
  );
}
