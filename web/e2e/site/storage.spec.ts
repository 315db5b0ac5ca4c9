import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { systemChromium } from "../../scripts/chromium";
import { callApi, gamePath } from "../api";
import { button, declareWar, turnPanel, waitForMove } from "../play";
import { expectFitsAndAccessible } from "../screens";
import { binary, expect, openPosition, test } from "../tenka";

const repository = join(import.meta.dirname, "../../..");
const revision = (page) => page.locator(".game").getAttribute("data-revision");
const cells = (page) => page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
const pass = (page) => button(turnPanel(page), "Pass").click();
const run = (...words) => execFileSync(binary, words, { encoding: "utf8", stdio: "pipe" });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  return file.path();
}

/** Starts a browser whose profile outlives it, in a process group of its own. */
async function launch(profile) {
  const { executablePath, args } = systemChromium();
  const flags = [
    "--headless",
    "--no-sandbox",
    "--disable-background-networking",
    "--remote-debugging-port=0",
    "--force-prefers-reduced-motion",
  ];
  const browser = spawn(executablePath, [...args, ...flags, `--user-data-dir=${profile}`], { detached: true });
  const kill = () => Promise.all([once(browser, "exit"), process.kill(-browser.pid, "SIGKILL")]);
  for await (const line of createInterface(browser.stderr)) {
    const [address] = line.match(/ws:\S+/) ?? [];
    if (address) return { context: (await chromium.connectOverCDP(address)).contexts()[0], kill };
  }
}

test("a battle outlives its tab, and a killed browser", async ({ tenka }) => {
  const profile = join(tenka.folder, "profile");
  let browser = await launch(profile);
  try {
    let page = await browser.context.newPage();
    await page.goto(tenka.url);
    await page.locator("input[type=file]").setInputFiles(join(import.meta.dirname, "../positions/rich.tenka"));
    await waitForMove(page, () => declareWar(page));
    for (const stop of ["tab", "browser"]) {
      await waitForMove(page, () => page.locator("[data-option=deploy]").last().click());
      const [address, ...shown] = [page.url(), await revision(page), await cells(page)];
      if (stop === "tab") await page.close();
      else browser = await browser.kill().then(() => launch(profile));
      page = await browser.context.newPage();
      await page.goto(address);
      expect([await revision(page), await cells(page)]).toEqual(shown);
    }
  } finally {
    await browser.kill();
  }
});

test("of two tabs on one game, the one that is behind plays nothing", async ({ page, context }) => {
  await openPosition(page, "ten-fiefs");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(turnPanel(other), "Pass")).toBeVisible();
  await waitForMove(page, () => pass(page));
  await waitForMove(other, () => pass(other));
  await expect(other.getByRole("alert")).toContainText("another tab");
  expect(await revision(other)).toBe(await revision(page));
});

test("with the quota full a move is refused, the game can be backed up, and play goes on once there is room", async ({
  page,
  context,
}) => {
  await page.goto("./");
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
  await setQuota(200_000);
  await openPosition(page, "ten-fiefs");
  const address = page.url();
  // Chromium may use room that it saw earlier, so fill that with copies, and then with moves.
  while ((await callApi(page, `POST ${gamePath(page)}/copies`, {})).code !== "storage_full");
  await setQuota(1);
  let before = "";
  while (!(await page.getByRole("alert").isVisible())) {
    before = await revision(page);
    await pass(page);
    await expect(page.locator(`[role=alert], .game:not([data-revision="${before}"])`)).toBeVisible();
  }
  await expect(page.getByRole("alert")).toContainText("no more room");
  await page.goto("./");
  expect(readFileSync(await download(page, "Back up all games")).length).toBeGreaterThan(1000);
  await page.goto(address);
  expect(await revision(page)).toBe(before);
  await setQuota(undefined);
  await waitForMove(page, () => pass(page));
});

test("blocked storage is announced before play, and the game can still be played and taken away", async ({
  page,
  tenka,
}) => {
  const refuse = `() => { throw new DOMException("blocked", "SecurityError"); }`;
  const { read: readFile } = tenka;
  tenka.read = async (name) =>
    name.includes("engine.worker") ? `indexedDB.open = ${refuse};${await readFile(name)}` : readFile(name);
  await page.addInitScript(
    `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: ${refuse} })`,
  );
  await page.goto("./");
  await expect(page.getByText("your games will be lost")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(join(import.meta.dirname, "../positions/ten-fiefs.tenka"));
  await waitForMove(page, () => pass(page));
  await expectFitsAndAccessible(page);
  run("import", "--data", tenka.folder, await download(page, "Back up all games"));
  expect(JSON.parse(run("games", "--json", "--data", tenka.folder))).toHaveLength(1);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
});

test.describe("a first visitor", () => {
  test.use({ knowsOfErasure: false });

  test("is told once that games may be erased, and his files open elsewhere", async ({ page, tenka, browser }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.askedToPersist = true;
        return false;
      };
    });
    await page.goto("./");
    await page.locator(".start-button").first().click();
    await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
    await expect(page.getByText("may erase them")).toBeHidden();
    await page.goto("./#/");
    await expect(page.getByText("may erase them")).toBeVisible();
    await expectFitsAndAccessible(page);
    const backup = await download(page, "Back up all games");
    await page.reload();
    await page.getByRole("listitem").getByRole("button").last().click();
    await expect(page.getByText("may erase them")).toBeHidden();

    expect(run("replay", await download(page, /^Export/))).toContain("Oda");
    run("import", "--data", tenka.folder, backup);
    expect(run("games", "--data", tenka.folder)).toContain("Oda");
    const elsewhere = await browser.newPage({ serviceWorkers: "block" });
    await elsewhere.goto(tenka.url);
    await elsewhere.locator("input[type=file]").setInputFiles(backup);
    await expect(elsewhere.getByRole("alert")).toContainText("1 game was restored");
    await expect(elsewhere.getByRole("listitem")).toContainText("Oda");
    await elsewhere.close();
  });
});

test("what the first release stored in a browser still opens", async ({ page }) => {
  const records = JSON.parse(readFileSync(join(repository, "internal/keyvalue/testdata/format-1.json"), "utf8"));
  await page.goto("./favicon.svg");
  await page.evaluate(async (records) => {
    const opening = indexedDB.open("tenka", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records");
      for (const [key, value] of records) store.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, records);
  await page.goto("./#/new");
  await expect(page.getByRole("option", { name: /isles/i })).toBeAttached();
  await page.goto("./");
  await button(page, /^Continue 天下 "one"/).click();
  await expect(page.getByText("Day 2 of 30")).toBeVisible();
  await waitForMove(page, () => button(page.locator(".unit-orders"), "Pass").click());
});
