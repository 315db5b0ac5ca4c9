import { polygonContains, polygonLength } from "d3-polygon";
import { describe, expect, test } from "vitest";
import { readFiefs, readProvinces } from "../../../scripts/scenarios";
import type { Point } from "../art/geometry";
import { anchorOf, landBorders, outlineOf, seaRoutes } from "./geography";

// Source of truth: internal/scenario/data, and scenario.map in docs/rules/08-scenarios.md.
const provinces = readProvinces();

function linesOf(path: string): Point[][] {
  return path
    .split("M")
    .slice(1)
    .map((line) => [...line.matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]));
}

const holds = (province: number, point: Point) =>
  linesOf(outlineOf([province])).some((ring) => polygonContains(ring, point));

describe.each(["17", "50"])("the map of %s fiefs", (scenario) => {
  test("draws exactly the scenario's borders", () => {
    const fiefs = readFiefs(scenario);
    const fiefOf = (province: number) => fiefs.find((fief) => fief.provinces.includes(provinces[province].name))?.name;
    const drawn = [...landBorders, ...seaRoutes]
      .map(({ between }) => between.map(fiefOf))
      .filter(([a, b]) => a && b && a !== b);
    const listed = fiefs.flatMap((fief) => fief.neighbours.map((neighbour) => [fief.name, neighbour]));
    const asSet = (borders: unknown[][]) => new Set(borders.map((border) => border.sort().join(" - ")));

    expect(asSet(drawn)).toEqual(asSet(listed));
  });
});

test("there are 99 land borders, each long enough to see", () => {
  expect(landBorders).toHaveLength(99);
  const slivers = landBorders.filter(({ path }) => polygonLength(linesOf(path).flat()) / 2 < 6);
  expect(slivers.map(({ between }) => between)).toEqual([]);
});

test("each of the four sea routes lands in the provinces that it joins", () => {
  expect(seaRoutes.map(({ between, ends }) => between.every((province, i) => holds(province, ends[i])))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("each castle stands in its own province", () => {
  expect(provinces.filter((_, province) => !holds(province, anchorOf([province])))).toEqual([]);
});
