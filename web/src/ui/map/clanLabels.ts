import type { Point } from "../art/geometry";
import { cellSize, type Land, type LandGrid } from "./landGrid";
import { isJapanese, lineHeight } from "./lettering";
import { beside, byRank, minScaleForFiefs, type Placer, placersOf, type Sheet } from "./markerLayout";
import { overlap, type Rectangle, rectangleAt, Space } from "./space";

export interface Letter {
  text: string;
  middle: Point;
  /** In radians. */
  angle: number;
  width: number;
  box: Rectangle;
}

/** A clan's name on one of its lands. A caption is a single upright `Letter` that holds the whole name. */
export interface ClanLabel {
  fief: number;
  size: number;
  letters: Letter[];
}

/** A line for a name to lie on: its slope and its whole turn in radians, and the gap between letters in ems. */
interface Line {
  slope: number;
  turn: number;
  gap: number;
  merit: number;
}

const sizes = [40, 34, 28, 24, 20, 17, 15, 13, 11];
const captionSize = 11;
const maxCentres = 110;
/** A land that is longer than this many pixels has its name more than once, so that one is in view. */
const maxLength = 1150;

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
function spell(name: string, size: number, { slope, turn, gap }: Line, { measure }: Sheet): Letter[] {
  const upright = isJapanese(name);
  const texts = [...name];
  const widths = texts.map((text) => measure(text, size));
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

/** Halves a long land, across its length, until its parts are short enough. */
function partsOf(land: Land, scale: number): Land[] {
  const spanOf = (axis: 0 | 1) => {
    const along = land.cells.map((cell) => cell[axis]);
    const [min, max] = [along.reduce((a, b) => Math.min(a, b)), along.reduce((a, b) => Math.max(a, b))];
    return { axis, length: max - min, middle: (min + max) / 2 };
  };
  const [across, down] = [spanOf(0), spanOf(1)];
  const { axis, length, middle } = across.length > down.length ? across : down;
  if (land.fiefs.length < 2 || length * scale <= maxLength) return [land];
  return [true, false].flatMap((side) =>
    partsOf({ ...land, cells: land.cells.filter((cell) => cell[axis] < middle === side) }, scale),
  );
}

/** Points spread over a land in pixels, from its middle outward. */
function centresOf({ cells }: Land, scale: number): Point[] {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean(0), mean(1)];
  const stride = Math.ceil(Math.sqrt(cells.length / maxCentres));
  return cells
    .filter((cell) => cell.every((n) => Math.floor(n / cellSize) % stride === 0))
    .sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y))
    .map(([x, y]) => [x * scale, y * scale]);
}

/** The largest way to write a name on a land that `accepts` allows. Only small letters may hang over the shore. */
function fit(name: string, land: Land, grid: LandGrid, sheet: Sheet, accepts: (boxes: Rectangle[]) => boolean) {
  const { scale } = sheet;
  const side = Math.sqrt(land.cells.length) * cellSize * scale;
  const centres = centresOf(land, scale);
  const isOurs = (x: number, y: number) => land.has(x / scale, y / scale);
  const isClear = (x: number, y: number) => isOurs(x, y) || grid.isSea(x / scale, y / scale);
  const japanese = isJapanese(name);
  const maxSize = japanese ? Math.max(15, side / 5) : Math.max(13, side / 6.5);
  for (const size of sizes.filter((size) => size <= maxSize && (size > captionSize || !japanese))) {
    const reach = size * (japanese ? 0.65 : 0.5);
    const isFirm = size > 13 ? isOurs : isClear;
    for (const line of japanese ? japaneseLines : latinLines) {
      const letters = spell(name, size, line, sheet);
      const liesOnLand = ([dx, dy]: Point) =>
        letters.every(({ middle }) => {
          const [x, y] = [middle[0] + dx, middle[1] + dy];
          return (
            isOurs(x, y) && isFirm(x, y - reach) && isFirm(x, y + reach) && isFirm(x - reach, y) && isFirm(x + reach, y)
          );
        });
      const at = centres.find((centre) => liesOnLand(centre) && accepts(letters.map(({ box }) => moved(box, centre))));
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

/** Where a land is too small for its name, the name stands beside the crest. */
function caption(name: string, { core, place }: Placer, sheet: Sheet, accepts: (boxes: Rectangle[]) => boolean) {
  const size = captionSize + (isJapanese(name) ? 1 : 0);
  const width = sheet.measure(name, size);
  const [, ...choices] = beside(core, place, width + 4, lineHeight(size) + 1);
  const box = choices.find((choice) => accepts([choice]));
  if (!box) return undefined;
  const middle: Point = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  return { size, letters: [{ text: name, middle, angle: 0, width, box }] };
}

/**
 * Lays each clan's name across each of its lands, between the fiefs' markers. It moves a fief's name only if that has
 * somewhere else to go. The result depends on who holds what and not on today's figures, so it seldom changes.
 */
export function placeClans(whole: Sheet, grid: LandGrid, lands: Land[]): ClanLabel[] {
  const fiefs = whole.fiefs.map((fief) => ({
    ...fief,
    mark: undefined,
    badge: fief.badge && fief.mine ? "0000" : undefined,
  }));
  const sheet = { ...whole, fiefs };
  const fixed = new Space();
  const placers = placersOf(sheet, fixed);
  const ranked = byRank(placers);
  for (const placer of ranked) placer.marker(false);
  for (const placer of ranked) placer.badge();

  let names = new Map<Placer, Rectangle>();
  /** The fiefs' names with those under some boxes moved aside, or undefined if one cannot be. */
  function movedAside(boxes: Rectangle[]) {
    const hit = [...names].filter(([, name]) => boxes.some((box) => overlap(box, name)));
    const next = hit.length > 0 ? new Map(names) : names;
    for (const [placer] of hit) {
      next.delete(placer);
      const others = new Space([...boxes, ...next.values()]);
      const free = placer
        .nameChoices()
        .slice(0, 4)
        .find((choice) => others.isFree(choice) && fixed.isFree(choice));
      if (!free) return undefined;
      next.set(placer, free);
    }
    return next;
  }
  for (const placer of sheet.scale < minScaleForFiefs ? [] : ranked) {
    const others = new Space([...names.values()]);
    const free = placer.nameChoices().find((choice) => fixed.isFree(choice) && others.isFree(choice));
    if (free) names.set(placer, free);
  }

  const accepts = (boxes: Rectangle[]) => boxes.every((box) => fixed.isFree(box)) && movedAside(boxes) !== undefined;
  return lands
    .flatMap((land) => partsOf(land, sheet.scale))
    .flatMap((land) => {
      const fief = land.fiefs.find((fief) => fiefs[fief]?.capital) ?? land.fiefs[0] ?? 0;
      const [name, placer] = [fiefs[fief]?.clan?.toUpperCase(), placers[fief]];
      if (!name || !placer) return [];
      const label =
        fit(name, land, grid, sheet, accepts) ??
        (placer.fief.capital && land.fiefs.length < 4 && sheet.scale >= minScaleForFiefs
          ? caption(name, placer, sheet, accepts)
          : undefined);
      if (!label) return [];
      const boxes = label.letters.map(({ box }) => box);
      names = movedAside(boxes) ?? names;
      fixed.taken.push(...boxes);
      return [{ fief, ...label }];
    });
}
