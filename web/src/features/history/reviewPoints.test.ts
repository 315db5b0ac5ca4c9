import { expect, test } from "vitest";
import { chancesOf, pointOf } from "./reviewPoints";
import type { Dated } from "./seasons";

const [spring, summer, fall] = [0, 1, 2].map((season) => ({ year: 1560, season })) as [Dated, Dated, Dated];
const timeline = [spring, spring, summer, fall];

test("the start shares its date with the first season, but not its chance or its mistakes", () => {
  const seasons = [
    { ...spring, chance: 0.4 },
    { ...summer, chance: 0.7 },
  ];
  expect(chancesOf(timeline, { start: 0.5, seasons })).toEqual([0.5, 0.4, 0.7, 0.7]);
  expect(pointOf(timeline, spring)).toBe(1);
});
