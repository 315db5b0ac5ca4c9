import { expect, test } from "vitest";
import { readFiefs, readProvinces } from "../../../scripts/scenarios";
import { routesOf } from "./mapShapes";

const provinceNames = readProvinces().map(({ name }) => name);

function fiefsOf(scenario) {
  const fiefs = readFiefs(scenario);
  return fiefs.map(({ provinces, neighbours }) => ({
    provinces: provinces.map((name) => provinceNames.indexOf(name)),
    neighbours: neighbours.map((name) => fiefs.findIndex((fief) => fief.name === name)),
  }));
}

// Source of truth: scenario.map in docs/rules/08-scenarios.md.
test("four borders cross the sea, and none of the 17-fief game", () => {
  expect([routesOf(fiefsOf("17")).length, routesOf(fiefsOf("50")).length]).toEqual([0, 4]);
});

test("a border that Japan lacks gets a route", () => {
  const fiefs = fiefsOf("17");
  fiefs[0].neighbours.push(16);
  fiefs[16].neighbours.push(0);
  expect(routesOf(fiefs)).toHaveLength(1);
});
