import { expect, test } from "vitest";
import { addMonths, weeksOf } from "./days";

// Source of truth: cal(1).
test.each([
  ["2026-02", 4, 0, "2026-02-28"],
  ["2028-02", 5, 2, "2028-02-29"],
  ["2026-08", 6, 6, "2026-08-31"],
])("%s has %i weeks, and begins on weekday %i", (month, weeks, weekday, last) => {
  const days = weeksOf(month);
  expect(days.map((week) => week.length)).toEqual(Array(weeks).fill(7));
  expect(days[0].indexOf(`${month}-01`)).toBe(weekday);
  expect(days.flat().findLast(Boolean)).toBe(last);
});

test("months run over the turn of a year", () => {
  expect([addMonths("2026-12", 1), addMonths("2027-01", -1)]).toEqual(["2027-01", "2026-12"]);
});
