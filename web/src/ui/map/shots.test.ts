import { expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import type { View } from "./framing";
import { shapesOf } from "./mapShapes";
import { closeUp, nudged, viewOf } from "./shots";

// Source of truth: the fiefs of internal/scenario/data/50.toml, and panels where the game screen has them.
const shapes = shapesOf(readFiefs("50").map((_, province) => ({ provinces: [province] })));
const distance = (a, b) => Math.hypot(...[0, 1].map((axis) => shapes.anchors[a][axis] - shapes.anchors[b][axis]));
const all = [...shapes.anchors.keys()];
const nearest = (fief) => all.toSorted((a, b) => distance(a, fief) - distance(b, fief)).slice(1, 4);

const tabs = [12, 12, 360, 48];
const frames = {
  desktop: { width: 1000, height: 850, covers: [tabs, [550, 500, 940, 840], [12, 60, 420, 400]] },
  phone: { width: 360, height: 300, covers: [tabs, [312, 170, 348, 290]] },
};

function isShown(fief, { x, y, k }, { width, height, covers }) {
  const [left, top] = [shapes.anchors[fief][0] * k + x, shapes.anchors[fief][1] * k + y];
  const within = (box, margin) =>
    left > box[0] - margin && top > box[1] - margin && left < box[2] + margin && top < box[3] + margin;
  return within([0, 0, width, height], -20) && !covers.some((cover) => within(cover, 20));
}

test.each(Object.entries(frames))(
  "on a %s, each action is shown clear of the panels, and then the map rests",
  (name, frame) => {
    let view: View | undefined;
    for (const fief of all) {
      const action = { main: [fief], around: nearest(fief) };
      view = viewOf(action, shapes, frame, view);
      const wanted = name === "phone" ? [fief] : [fief, ...action.around];
      expect(wanted.filter((one) => !isShown(one, view, frame))).toEqual([]);
      expect(viewOf(action, shapes, frame, view)).toBe(view);

      const war = [fief, nearest(fief)[0]];
      expect(war.filter((one) => !isShown(one, closeUp(war, shapes, frame), frame))).toEqual([]);
    }
  },
);

test("a player's zoom is kept when a fief is brought into view", () => {
  for (const fief of all) {
    const view = nudged([fief], shapes, frames.desktop, { x: 0, y: 0, k: 3 });
    expect(view.k).toBe(3);
    expect(isShown(fief, view, frames.desktop)).toBe(true);
  }
});

test("a map with almost no height still has a view", () => {
  const view = viewOf({ main: [20], around: nearest(20) }, shapes, { width: 360, height: 3, covers: [tabs] });
  expect([view.x, view.y, view.k].every(Number.isFinite) && view.k > 0).toBe(true);
});
