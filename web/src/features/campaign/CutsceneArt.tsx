import { seededRandom } from "../../model/looks/random";
import { CrestDisc, type House } from "../../ui/art/Crest";
import { gold, paper } from "../../ui/art/colour";
import type { SceneKind } from "./happeningText";

const [width, height] = [800, 240];

/** So many places across the picture, the same each time. */
function scatter(seed: string, count: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, i) => ({
    x: ((i + random()) * width) / count,
    y: random(),
    size: random(),
  }));
}

function Banners({ house, from, to, lean }: { house?: House; from: number; to: number; lean: number }) {
  return (
    <g>
      {scatter("banners", 26)
        .filter(({ x }) => x >= from && x < to)
        .map(({ x, y, size }) => (
          <g key={x} transform={`translate(${x} ${height + 4 + 26 * y}) rotate(${lean * (4 + 8 * size)})`}>
            <path d="M1-88H18q-2 26 1 52H1Z" fill={house?.colour} />
            <path d="M0 0V-94M-3-89H20" stroke="#b9a37a" stroke-width="1.4" />
            {house && (
              <g transform="translate(9.5 -76)">
                <CrestDisc {...house} radius={7} />
              </g>
            )}
          </g>
        ))}
    </g>
  );
}

function Flames() {
  return scatter("flames", 30).map(({ x, y, size }) => (
    <path
      key={x}
      d="M-22 0C-30-30-6-42-4-78 8-60 6-48 12-40 16-46 18-52 17-58 32-34 30-16 22 0Z"
      transform={`translate(${x} ${height + 6}) scale(${y < 0.5 ? -1 : 1} ${0.5 + size})`}
      fill={y < 0.35 ? gold : "#d8451f"}
      opacity="0.75"
    />
  ));
}

function Petals() {
  return scatter("petals", 34).map(({ x, y, size }) => (
    <path
      key={x}
      d="M0 8Q-8-1-3-8L0-5 3-8Q8-1 0 8Z"
      transform={`translate(${x} ${y * height}) rotate(${size * 360}) scale(${0.6 + size * 0.7})`}
      fill="#f0c9cf"
      opacity="0.6"
    />
  ));
}

function NightRoofs() {
  return (
    <g>
      <path d="M596 14a44 44 0 1 0 40 66 38 38 0 0 1-40-66Z" fill={paper} opacity="0.7" />
      {scatter("roofs", 7).map(({ x, y }) => (
        <path
          key={x}
          d="M-84 0Q-50-8-38-34H38Q50-8 84 0H56V60H-56V0Z"
          transform={`translate(${x} ${height - 6 - 34 * y})`}
        />
      ))}
    </g>
  );
}

/** What stands behind a scene's words: the two houses' banners, flames, a night or falling blossom. */
export function CutsceneArt({ kind, houses }: { kind: SceneKind; houses: (House | undefined)[] }) {
  const [left, right] = houses;
  return (
    <svg
      class="cutscene-art"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {kind === "conquest" && <Banners house={left} from={0} to={width} lean={0.3} />}
      {kind === "war" && <Banners house={left} from={0} to={width / 2 - 20} lean={1} />}
      {kind === "war" && <Banners house={right} from={width / 2 + 20} to={width} lean={-1} />}
      {(kind === "rising" || kind === "honnoji") && <Flames />}
      {kind === "death" && <Petals />}
      {kind === "assassination" && <NightRoofs />}
    </svg>
  );
}
