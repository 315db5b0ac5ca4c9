import type { Point } from "../art/geometry";

export type Rectangle = [left: number, top: number, right: number, bottom: number];

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export const rectangleAt = ([x, y]: Point, width: number, height: number): Rectangle => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
];

export const centreOf = ([left, top, right, bottom]: Rectangle): Point => [(left + right) / 2, (top + bottom) / 2];

/** The parts of the screen that labels have taken. */
export class Space {
  constructor(readonly taken: Rectangle[] = []) {}

  isFree(wanted: Rectangle): boolean {
    return !this.taken.some((other) => overlap(wanted, other));
  }

  /** Takes the first of some rectangles that is free, and returns its centre. */
  claim(choices: Rectangle[]): Point | undefined {
    const free = choices.find((choice) => this.isFree(choice));
    if (free) this.taken.push(free);
    return free && centreOf(free);
  }

  /** Takes all of some rectangles, or none. */
  claimAll(parts: Rectangle[]): boolean {
    const free = parts.every((part) => this.isFree(part));
    if (free) this.taken.push(...parts);
    return free;
  }
}
