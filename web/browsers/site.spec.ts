import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { binary } from "../e2e/tenka";
import { expect, test } from "./fixtures";
import { openPosition, pass } from "./play";
import type { Tab } from "./tab";

/** Clicks a button that saves a file, and returns the file's path. */
async function download(tab: Tab, button: RegExp): Promise<string> {
  const folder = join(tab.folder, "downloads");
  mkdirSync(folder, { recursive: true });
  if (tab.kind === "webkit") return readLink(tab, button, join(folder, "download"));
  await tab.click("button", button);
  // Firefox writes to a .part file beside an empty one.
  await expect.poll(() => readdirSync(folder).join()).toMatch(/^(?!.*\.part).+$/);
  return join(folder, readdirSync(folder).join());
}

/** MiniBrowser asks where to save in a window that WebDriver cannot reach, so this reads the file in the page. */
async function readLink(tab: Tab, button: RegExp, path: string): Promise<string> {
  await tab.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => {
      void (file as Blob).arrayBuffer().then((bytes) => (document.body.dataset.file = new Uint8Array(bytes).join()));
      return "";
    };
  });
  await tab.click("button", button);
  await tab.see("body[data-file]");
  const bytes = await tab.evaluate(() => document.body.dataset.file ?? "");
  writeFileSync(path, Buffer.from(bytes.split(",").map(Number)));
  return path;
}

test("an exported game replays in the binary, and is imported again", async ({ tab }) => {
  await tab.click("button", /first game/);
  await tab.see(".turn-panel button", /^Pass$/);
  const figures = () => [...document.querySelectorAll(".turn-panel [data-figure]")].map((one) => one.textContent);
  const exported = await tab.evaluate(figures);
  expect(exported).not.toEqual([]);
  await tab.click("button", /^Menu$/);
  await tab.checkLayout("menu");
  const file = await download(tab, /^Export/);
  execFileSync(binary, ["replay", file]);
  const address = await tab.driver.getCurrentUrl();
  await tab.open();
  await tab.chooseFile(file);
  await tab.see(".turn-panel button", /^Pass$/);
  expect(await tab.driver.getCurrentUrl()).not.toBe(address);
  expect(await tab.evaluate(figures)).toEqual(exported);
});

// Source of truth: the published figures in docs/rules/11-rule-sets.md.
test("the Lab gives the published matrix, and cancels a simulation", async ({ tab }) => {
  await tab.open("#/lab");
  await tab.see("h2, h3", /12, 12, 11, 10, and 6/);
  await tab.checkLayout("matrix");
  await tab.open("#/lab/sim");
  async function simulate(games: string) {
    await tab.see("button", /^Run the simulation/);
    const box = await tab.driver.findElement({ xpath: "//input[@id=//label[.='Games']/@for]" });
    await box.sendKeys(Key.END, Key.BACK_SPACE.repeat(5), games);
    expect(await box.getAttribute("value")).toBe(games);
    await tab.click("button", /^Run the simulation/);
  }
  await simulate("40000");
  await tab.see("progress, [role=progressbar]");
  await tab.click("button", /^Cancel/);
  await simulate("20");
  await tab.see("h2, h3", /^Games played: 20,/);
  await tab.checkLayout("simulation");
});

test("it works with its host gone", async ({ tab, tenka }) => {
  await openPosition(tab, "ten-fiefs");
  await expect.poll(() => tab.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await tenka.kill();
  await tab.open("?from=a-friend");
  await tab.click("button", /^Continue/);
  await pass(tab);
  await tab.click("button", /^Rule book$/);
  await tab.see("input[type=search]");
  await tab.checkLayout("rule-book");
});

test.describe("with storage blocked in the browser's settings", () => {
  test.use({ blocksStorage: true });

  test("it says so before play, and the game can be played and taken away", async ({ tab, tenka }) => {
    await tab.see("p, span, [role=alert]", /your games will be lost/);
    await openPosition(tab, "ten-fiefs");
    await pass(tab);
    await tab.checkLayout("blocked");
    const run = (...words: string[]) => execFileSync(binary, [...words, "--data", tenka.folder], { stdio: "pipe" });
    run("import", await download(tab, /^Back up all games/));
    expect(JSON.parse(String(run("games", "--json")))).toHaveLength(1);
  });
});
