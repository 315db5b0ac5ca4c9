import { expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import { anchorOf } from "./geography";
import { layOut } from "./labels";

// Source of truth: the fiefs of internal/scenario/data/50.toml, each of which is one province.
const fiefs = readFiefs("50").map(({ name }, province) => ({
  name,
  kanji: "山城",
  provinces: [province],
  label: name,
  fill: "#888888",
  capital: true,
  vacant: false,
}));
const anchors = fiefs.map((fief) => anchorOf(fief.provinces));
const phoneScale = 0.17;

test("a phone's view of all Japan drops some names, but never that of the chosen fief", () => {
  for (const chosen of fiefs.keys()) {
    const layouts = layOut(fiefs, anchors, phoneScale, [chosen]);
    expect(layouts[chosen].name).toBeDefined();
    expect(layouts.filter((layout) => layout.name).length).toBeLessThan(40);
  }
});

test("close up, every capital has its crest, castle, name and kanji", () => {
  const layouts = layOut(fiefs, anchors, 2.5, []);
  expect(layouts.filter(({ crest, castle, name, kanji }) => crest && castle && name && kanji)).toHaveLength(50);
});
