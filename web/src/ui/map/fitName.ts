import type { Point } from "../art/geometry";
import { boxOf } from "./geography";
import { cellSize, type Land, type LandGrid } from "./landGrid";
import { isJapanese, lineHeight } from "./lettering";
import type { Sheet } from "./markerLayout";
import { overlap, type Rectangle, rectangleAt } from "./space";

export interface Letter {
  text: string;
  middle: Point;
  /** In radians. */
  angle: number;
  width: number;
  box: Rectangle;
}

export interface Writing {
  size: number;
  letters: Letter[];
}

export interface Room {
  /** What no letter may touch. */
  obstacles: Rectangle[];
  /** The last word on some letters that touch no obstacle. */
  accepts: (boxes: Rectangle[]) => boolean;
}

/** A line for a name to lie on: its slope and its whole turn in radians, and the gap between letters in ems. */
interface Line {
  slope: number;
  turn: number;
  gap: number;
  merit: number;
}

const sizes = [40, 34, 28, 24, 20, 17, 15, 13, 11];
/** A smaller name is written straight, and may hang over the shore. */
export const minGrandSize = 15;
/** How many places are tried for the middle of a name, and their least distance in pixels. */
const [maxCentres, minStep] = [90, 5];

function linesOf(slopes: number[], turns: number[], gaps: number[]): Line[] {
  return slopes
    .flatMap((degrees) => turns.flatMap((turn) => gaps.map((gap) => ({ slope: (degrees * Math.PI) / 180, turn, gap }))))
    .map((line) => ({ ...line, merit: 1 + 0.3 * line.gap - 0.14 * Math.abs(line.slope) - 0.05 * Math.abs(line.turn) }))
    .sort((a, b) => b.merit - a.merit);
}
const latinLines = linesOf([0, -12, 12, -25, 25, -40, 40, -55, 55, -70], [0, 0.5, -0.5], [0.08, 0.3, 0.55]);
// Japanese stays upright, and may run downward but never steeply up.
const japaneseLines = linesOf([0, -15, 15, 75, 90, 105], [0], [-0.05, 0.3]);

/** The letters of a name along a line through the origin. */
function spell(name: string, size: number, { slope, turn, gap }: Line, widths: number[]): Letter[] {
  const upright = isJapanese(name);
  const texts = [...name];
  const steps = widths.map((width) => (upright ? Math.max(width, lineHeight(size)) : width) + gap * size);
  const length = steps.reduce((sum, step) => sum + step, 0);
  let passed = -length / 2;
  return texts.map((text, i) => {
    const [width = 0, step = 0] = [widths[i], steps[i]];
    const along = passed + step / 2;
    passed += step;
    const across = (turn * along * along) / length / 2;
    const [cos, sin] = [Math.cos(slope), Math.sin(slope)];
    const middle: Point = [along * cos - across * sin, along * sin + across * cos];
    const angle = upright ? 0 : slope + (turn * along) / length;
    const [c, s, height] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)), lineHeight(size)];
    return {
      text,
      middle,
      angle,
      width,
      box: rectangleAt(middle, width * c + height * s + 3, width * s + height * c + 2),
    };
  });
}

const moved = ([left, top, right, bottom]: Rectangle, [x, y]: Point): Rectangle => [
  left + x,
  top + y,
  right + x,
  bottom + y,
];

/** Points spread over a land in pixels, from its middle outward. */
function centresOf({ cells }: Land, scale: number): Point[] {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean(0), mean(1)];
  const stride = Math.max(Math.ceil(Math.sqrt(cells.length / maxCentres)), Math.round(minStep / scale / cellSize));
  return cells
    .filter((cell) => cell.every((n) => Math.floor(n / cellSize) % stride === 0))
    .sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y))
    .map(([x, y]) => [x * scale, y * scale]);
}

/** The largest way to write a name on a land. */
export function fitName(
  name: string,
  land: Land,
  grid: LandGrid,
  { scale, measure }: Sheet,
  room: Room,
): Writing | undefined {
  const centres = centresOf(land, scale);
  if (centres.length === 0) return undefined;
  const [[left, top], [right, bottom]] = boxOf(centres);
  const around: Rectangle = [left - 60, top - 60, right + 60, bottom + 60];
  const obstacles = room.obstacles.filter((box) => overlap(box, around));
  const isOurs = (x: number, y: number) => land.has(x / scale, y / scale);

  function liesOnLand(letters: Letter[], [dx, dy]: Point, reach: number, maxAfloat: number) {
    if (!letters.every(({ middle }) => isOurs(middle[0] + dx, middle[1] + dy))) return false;
    let afloat = 0;
    const isFirm = (x: number, y: number) =>
      isOurs(x, y) || (grid.isSea(x / scale, y / scale) && ++afloat <= maxAfloat);
    return letters.every(({ middle }) => {
      const [x, y] = [middle[0] + dx, middle[1] + dy];
      return isFirm(x, y - reach) && isFirm(x, y + reach) && isFirm(x - reach, y) && isFirm(x + reach, y);
    });
  }
  function hasRoom(letters: Letter[], centre: Point) {
    const boxes = letters.map(({ box }) => moved(box, centre));
    return !boxes.some((box) => obstacles.some((other) => overlap(box, other))) && room.accepts(boxes);
  }

  const japanese = isJapanese(name);
  const side = Math.sqrt(land.cells.length) * cellSize * scale;
  const [minSize, maxSize] = japanese ? [13, Math.max(15, side / 5)] : [11, Math.max(13, side / 6.5)];
  for (const size of sizes.filter((size) => size >= minSize && size <= maxSize)) {
    const widths = [...name].map((text) => measure(text, size));
    const [reach, isGrand] = [size * (japanese ? 0.65 : 0.5), size >= minGrandSize];
    // Between the middles of the first letter and the last, but for the gaps.
    const span = widths.reduce((sum, width) => sum + width, -size);
    for (const line of japanese ? japaneseLines : latinLines) {
      const length = span + line.gap * size * (widths.length - 1) - 2 * minStep;
      const isTooLong =
        length * Math.abs(Math.cos(line.slope)) > right - left ||
        length * Math.abs(Math.sin(line.slope)) > bottom - top;
      if (isTooLong || (!isGrand && (line.turn !== 0 || line.gap > 0.3))) continue;
      const letters = spell(name, size, line, widths);
      const at = centres.find(
        (centre) => liesOnLand(letters, centre, reach, isGrand ? 0 : letters.length / 2) && hasRoom(letters, centre),
      );
      if (!at) continue;
      const place = (letter: Letter): Letter => ({
        ...letter,
        middle: [letter.middle[0] + at[0], letter.middle[1] + at[1]],
        box: moved(letter.box, at),
      });
      return { size, letters: letters.map(place) };
    }
  }
  return undefined;
}
