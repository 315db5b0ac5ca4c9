import { describe, expect, test } from "vitest";
import { layoutOf, parseField } from "./hex";

// Source of truth: battle.field in docs/rules/06-battle.md, and Ōmi in docs/rules/09-battlefields.md.
const omi = parseField("^ff..f.fC^^/^f.~~~~..f^/f.~~~~~...f/^.~~~....f^/fT.....ff^^");

test("a field is read north row first", () => {
  expect(omi).toHaveLength(55);
  expect(omi.filter(({ ground }) => ground === "castle" || ground === "town")).toEqual([
    { x: 8, y: 0, ground: "castle" },
    { x: 1, y: 4, ground: "town" },
  ]);
});

describe.each([false, true])("upright: %s", (upright) => {
  const { centreOf } = layoutOf(upright);
  const touching = (x: number, y: number) => {
    const [left, top] = centreOf(x, y);
    const gap = ([a, b]: number[]) => Math.hypot(a - left, b - top);
    const others = omi.filter((cell) => cell.x !== x || cell.y !== y);
    const min = Math.min(...others.map((cell) => gap(centreOf(cell.x, cell.y))));
    return others.filter((cell) => gap(centreOf(cell.x, cell.y)) < min + 0.01).map((cell) => `${cell.x},${cell.y}`);
  };

  test("an even column touches its six neighbours", () => {
    expect(touching(4, 2).sort()).toEqual(["3,2", "4,3", "5,2", "3,1", "4,1", "5,1"].sort());
  });

  test("an odd column touches its six neighbours", () => {
    expect(touching(5, 2).sort()).toEqual(["4,3", "5,3", "6,3", "4,2", "5,1", "6,2"].sort());
  });
});
