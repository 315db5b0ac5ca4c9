import { afterEach, expect, test, vi } from "vitest";
import { measure } from "./lettering";

afterEach(() => vi.unstubAllGlobals());

test("Japanese letters are square, even where no typeface has them yet", () => {
  const sixPixelsALetter = { measureText: (text) => ({ width: 6 * text.length }) };
  vi.stubGlobal("document", { createElement: () => ({ getContext: () => sixPixelsALetter }) });
  vi.stubGlobal("getComputedStyle", () => ({ fontFamily: "serif" }));

  expect(measure.value("尼子", 10)).toBe(20);
  expect(measure.value("Oda", 10)).toBe(18);
  expect(measure.value("兵 25", 10)).toBe(28);
});
