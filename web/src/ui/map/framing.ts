import type { Point } from "../art/geometry";
import type { Box } from "./geography";
import { overlap, type Rectangle, rectangleAt } from "./space";

/** A point of the map is drawn at `k` times itself, plus (`x`, `y`). */
export interface View {
  x: number;
  y: number;
  k: number;
}

/** The map's box on the screen, and the panels that lie over it, in pixels from its corner. */
export interface Frame {
  width: number;
  height: number;
  covers: Rectangle[];
}

/** Room about a fief's anchor for its marker and name. */
const [roomAcross, roomDown] = [36, 28];

const areaOf = ([left, top, right, bottom]: Rectangle) => (right - left) * (bottom - top);

/** The largest rectangles of a frame that no panel covers, the largest first. If panels leave none, the whole frame. */
function clearAreas({ width, height, covers }: Frame): Rectangle[] {
  const whole: Rectangle = [0, 0, width, height];
  let areas = [whole];
  for (const cover of covers) {
    areas = areas.flatMap((area): Rectangle[] => {
      if (!overlap(area, cover)) return [area];
      const [left, top, right, bottom] = area;
      const sides: Rectangle[] = [
        [left, top, cover[0], bottom],
        [cover[2], top, right, bottom],
        [left, top, right, cover[1]],
        [left, cover[3], right, bottom],
      ];
      return sides.filter((side) => side[2] - side[0] > 2 * roomAcross && side[3] - side[1] > 2 * roomDown);
    });
  }
  return areas.length > 0 ? areas.sort((a, b) => areaOf(b) - areaOf(a)) : [whole];
}

function scaleIn([left, top, right, bottom]: Rectangle, [from, to]: Box): number {
  const fits = (room: number, span: number) => Math.max(room, 1) / Math.max(span, 1);
  return Math.min(
    fits(right - left - 2 * roomAcross - 4, to[0] - from[0]),
    fits(bottom - top - 2 * roomDown - 4, to[1] - from[1]),
  );
}

/** The largest scale at which a box fits between the panels. */
export const scaleToFit = (box: Box, frame: Frame): number =>
  Math.max(...clearAreas(frame).map((area) => scaleIn(area, box)));

export function isInView(points: Point[], { x, y, k }: View, { width, height, covers }: Frame): boolean {
  return points.every((point) => {
    const room = rectangleAt([point[0] * k + x, point[1] * k + y], 2 * roomAcross, 2 * roomDown);
    const inside = room[0] >= 0 && room[1] >= 0 && room[2] <= width && room[3] <= height;
    return inside && !covers.some((cover) => overlap(room, cover));
  });
}

export const centredOn = ([x, y]: Point, k: number, { width, height }: Pick<Frame, "width" | "height">): View => ({
  x: width / 2 - x * k,
  y: height / 2 - y * k,
  k,
});

/** The view nearest to `wanted`, at its scale, that shows a box between the panels, with some air about it if possible. */
export function showing(box: Box, wanted: View, frame: Frame): View {
  const { k } = wanted;
  const areas = clearAreas(frame);
  const best = Math.min(k, scaleToFit(box, frame));
  const views = areas
    .filter((area) => scaleIn(area, box) >= best)
    .map(([left, top, right, bottom]) => {
      const within = (shift: number, min: number, max: number) => {
        const air = Math.min((max - min) / 2, 60);
        return Math.min(max - air, Math.max(min + air, shift));
      };
      return {
        x: within(wanted.x, left + roomAcross - box[0][0] * k, right - roomAcross - box[1][0] * k),
        y: within(wanted.y, top + roomDown - box[0][1] * k, bottom - roomDown - box[1][1] * k),
        k,
      };
    });
  const distance = ({ x, y }: View) => Math.hypot(x - wanted.x, y - wanted.y);
  return views.sort((a, b) => distance(a) - distance(b))[0] ?? wanted;
}
