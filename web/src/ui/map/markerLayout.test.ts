import { expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import { anchorOf } from "./geography";
import { layOut } from "./markerLayout";

// Source of truth: the fiefs of internal/scenario/data/50.toml, each of which is one province.
// e2e/map.spec.ts checks the boxes that a browser really draws.
const fiefs = readFiefs("50").map(({ name }, province) => ({
  name,
  kanji: "山城",
  provinces: [province],
  label: name,
  fill: "#888888",
  capital: true,
  vacant: false,
}));

function layoutsAt(scale, pinned = []) {
  const places = fiefs.map((fief) => anchorOf(fief.provinces).map((n) => n * scale));
  const measure = (text, size) => text.length * size * 0.55;
  return layOut({ fiefs, places, scale, measure }, { tags: [], clans: [] }, pinned).layouts;
}

test("a phone's view of all Japan drops some names, but never that of the chosen fief", () => {
  for (const chosen of fiefs.keys()) {
    const layouts = layoutsAt(0.17, [chosen]);
    expect(layouts[chosen].name).toBeDefined();
    expect(layouts.filter((layout) => layout.name).length).toBeLessThan(40);
  }
});

test("close up, every capital has its crest, castle, name and kanji", () => {
  expect(layoutsAt(2.5).filter(({ crest, castle, name, kanji }) => crest && castle && name && kanji)).toHaveLength(50);
});

test("no label moves when the turn passes to a fief that has its name already", () => {
  const resting = layoutsAt(0.6);
  for (const [fief, { name }] of resting.entries()) if (name) expect(layoutsAt(0.6, [fief])).toEqual(resting);
});
