import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nesPage, putWords } from "./nesPage";
import { button, expectFitsAndAccessible, pickOnMap } from "./screens";
import { expect, test } from "./tenka";

const isles = readFileSync(join(import.meta.dirname, "../../internal/scenario/testdata/isles.toml"), "utf8");

const importFile = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

test("a scenario's errors are listed, and once corrected it is played on its own map", async ({ page }) => {
  await page.goto("./");
  await importFile(page, "blank.sav", Buffer.alloc(8192));
  await expect(page.getByRole("alert")).toContainText("the file is blank");

  await importFile(
    page,
    "isles.toml",
    Buffer.from(isles.replace("year =", "yaer =").replace("koku = 900", "koku = 0")),
  );
  const report = page.getByRole("dialog", { name: "isles.toml has 2 errors" });
  await expect(report.getByRole("listitem")).toHaveText([/Line 4.*did you mean year/, /Line 13.*koku is 0/]);
  await expectFitsAndAccessible(page);
  await button(report, "Close").click();

  await importFile(page, "ISLES.TXT", Buffer.from(`\ufeff${isles.replaceAll("\n", "\r\n")}`, "utf16le"));
  await button(page.getByRole("dialog", { name: "Your scenario is imported" }), "New game").click();
  await expect(page.getByText("4 fiefs and 2 lords, from 1200.")).toBeVisible();
  await pickOnMap(page, "Ост");
  await expect(page.getByRole("heading", { name: "His 2 fiefs" })).toBeVisible();
  await button(page, /Sigrún/)
    .and(page.locator(".large"))
    .click();
  await page.waitForURL(/#\/game\//);
  await expect(page.getByText("Spring 1200").first()).toBeVisible();
  await expect(page.locator(".map-fief")).toHaveCount(4);
});

test("an empty file is called that, and a page taken in a battle resumes without it", async ({ page }) => {
  await page.goto("./");
  await importFile(page, "empty.sav", Buffer.alloc(0));
  await expect(page.getByRole("alert")).toContainText("the file is empty");

  const inBattle = nesPage();
  inBattle[0x1fd3] = 3;
  putWords(inBattle, 0x0f5f, [1, 0, 3]);
  await importFile(page, "mesen.sav", inBattle);
  const report = page.getByRole("dialog", { name: "Your NES game is ready" });
  await expect(report).toContainText("Echigo was invading Kaga. The battle is called off");
  await button(report, "Continue").click();
  await expect(page.getByText("Summer 1561").first()).toBeVisible();
});

test("a finished NES game is tried again as the same clan", async ({ page }) => {
  const finished = nesPage();
  finished[0x0da1] = 0x80;
  await page.goto("./");
  await importFile(page, "over.sav", finished);
  await button(page.getByRole("dialog"), "Continue").click();
  await button(page, "New dice").click();
  await expect(page.getByText("Spring 1560").first()).toBeVisible();
  await page.goto("./");
  await expect(button(page, /^Continue/)).toContainText("Oda");
});
