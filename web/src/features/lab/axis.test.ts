import { expect, test } from "vitest";
import { ticksFor } from "./axis";

const rounded = (values) => ticksFor(values).map((tick) => Number(tick.toFixed(6)));

test("an axis is round, and covers zero and every value", () => {
  expect(rounded([0.31, 1])).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
  expect(rounded([-0.18, 0.64])).toEqual([-0.2, 0, 0.2, 0.4, 0.6, 0.8]);
  expect(rounded([1129, 2380])).toEqual([0, 500, 1000, 1500, 2000, 2500]);
  expect(rounded([0])).toHaveLength(2);
});
