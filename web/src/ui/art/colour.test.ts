import { lab } from "d3-color";
import { expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import { clanColour } from "./colour";

function difference(first: string, second: string): number {
  const [a, b] = [lab(first), lab(second)];
  return Math.hypot(a.l - b.l, a.a - b.a, a.b - b.b);
}

// Source of truth: the neighbours in internal/scenario/data. A CIE76 difference of 2.3 is just noticeable.
test.each(["17", "50"])("starting neighbours among %s fiefs differ at a glance", (scenario) => {
  const fiefs = readFiefs(scenario);
  const colours = Object.fromEntries(fiefs.map((fief, lord) => [fief.name, clanColour(fief.lord.clan, lord)]));
  const alike = fiefs.flatMap(({ name, neighbours }) =>
    neighbours.filter((other) => difference(colours[name], colours[other]) < 30).map((other) => [name, other]),
  );
  expect(alike).toEqual([]);
  expect(new Set(Object.values(colours)).size).toBe(fiefs.length);
});

test("Oda keeps his colour as lord 16 of the small game and lord 24 of the large", () => {
  expect(clanColour("Oda", 16)).toBe(clanColour("Oda", 24));
});

test("two made-up clans of one name differ", () => {
  expect(difference(clanColour("Kuroda", 3), clanColour("Kuroda", 4))).toBeGreaterThan(30);
});
