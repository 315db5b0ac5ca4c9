import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { binary, expect, expectAccessible } from "./tenka";

/** Checks a screen at desktop width and at a phone's, where nothing may push the page sideways. */
export async function expectFitsAndAccessible(page) {
  const desktop = page.viewportSize();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  const tooWide = await page
    .locator("html, main, dialog[open], .start-scroll, .book-page")
    .evaluateAll((frames) => frames.filter((frame) => frame.scrollWidth > frame.clientWidth).map((f) => f.className));
  expect(tooWide).toEqual([]);
  await page.setViewportSize(desktop);
}

/** Has the simulator play one game, and opens it. Returns the simulator's report. */
export async function openSimulated(page, tenka, flags) {
  const file = join(tenka.folder, "simulated.tenka");
  const account = execFileSync(binary, ["sim", "--games=1", "--game=0", "--json", "--export", file, ...flags]);
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles(file);
  return JSON.parse(account);
}

export const button = (within, name) => within.getByRole("button", { name });

/** Picks a fief on the map by the keyboard, which needs no coordinates. */
export const pickOnMap = (page, fief) =>
  button(page.getByRole("region", { name: "Map of the land" }), new RegExp(`^${fief},`)).press("Enter");
