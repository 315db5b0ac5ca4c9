import { lab } from "d3-color";
import { expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import { appearanceOf } from "./appearance";
import { historicalCrests } from "./crests";

// Source of truth: scenario.50 in docs/rules/08-scenarios.md.
test("each of the 53 clans has a crest of its own", () => {
  const clans = [...readFiefs("50").map((fief) => fief.lord.clan), "Akechi", "Hashiba", "Shibata"];
  expect([...historicalCrests.keys()].sort()).toEqual(clans.sort());
});

test("Bessho starts at six as a beardless boy", () => {
  expect(appearanceOf("Bessho Nagaharu", 6, false)).toMatchObject({ boy: true, beard: "none" });
});

test("a lord greys with age and keeps his features", () => {
  const [young, old] = [appearanceOf("Asakura Yoshikage", 27, false), appearanceOf("Asakura Yoshikage", 70, false)];
  expect(lab(old.hair).l).toBeGreaterThan(lab(young.hair).l + 50);
  expect(old).toMatchObject({ headwear: young.headwear, beard: young.beard, jaw: young.jaw });
});
