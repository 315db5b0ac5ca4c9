import { readFileSync } from "node:fs";
import { callApi, gamePath, holdRequests } from "./api";
import { button, expectFitsAndAccessible, pickOnMap } from "./screens";
import { expect, openPosition, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

test("a first game starts in one click, and is continued, renamed, exported, deleted and dropped back", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.getByText("It is not Koei’s")).toBeVisible();
  await button(page, "Start a first game").dblclick();
  await page.waitForURL(/#\/game\//);
  const address = page.url();

  await page.goto("./");
  const games = page.getByRole("region", { name: "Your games" }).getByRole("listitem");
  await expect(games).toHaveText([/Oda Nobunaga.*Spring 1560 · 1 fief.*17 fiefs · Difficulty 1 · NES · Truce/]);
  await expectFitsAndAccessible(page);
  await button(page, /^Continue/).click();
  await expect(page).toHaveURL(address);

  await page.goto("./");
  await button(page, "Rename, export or delete").click();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>桶狭間</b>");
  await page.keyboard.press("Enter");
  await expect(games).toContainText("<b>桶狭間</b>");

  await button(page, "Rename, export or delete").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export", exact: true }).click(),
  ]);
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(button(page, "Keep it")).toBeFocused();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(games).toHaveCount(0);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "game.tenka"));
      return transfer;
    },
    [...readFileSync(await download.path())],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await page.waitForURL(/#\/game\//);
});

test("a bad file is refused, and a named save is played in a copy", async ({ page }) => {
  await openPosition(page, "rich");
  await callApi(page, `POST ${gamePath(page)}/copies`, { name: "Before the war", as_save: true });
  await page.goto("./");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "x.tenka", mimeType: "text/plain", buffer: Buffer.from("x") });
  await expect(page.getByRole("alert")).toContainText("That file was not imported");

  await button(page, /^Before the war/).click();
  await page.waitForURL(/#\/game\//);
  await page.goto("./");
  await expect(page.getByRole("region", { name: "Named saves" }).getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("listitem")).toHaveCount(2);
});

test("a start shows its lord and its chances, and abilities roll to a wanted total", async ({ page }) => {
  await page.goto("./#/new");
  await expect(page.getByRole("checkbox", { name: "Truce" })).toBeChecked();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await expect(page.getByText("You fight at 70% strength")).toBeVisible();
  await expectFitsAndAccessible(page);

  await pickOnMap(page, "Echigo");
  await expect(page.getByText("Lord of Echigo, aged 30")).toBeVisible();
  await expect(page.getByRole("row", { name: "Lives five years" })).toContainText(/\d+% \d+–\d+%.*\d+% \d+–\d+%/);
  await page.getByRole("spinbutton").fill("546");
  await expect(page.getByText("Write a whole number from 300 to 545.")).toBeVisible();
  await page.getByRole("spinbutton").fill("545");
  await button(page, "Roll until reached").click();
  await expect(button(page, "Total 545")).toBeVisible();
  await button(page, "Survival").click();
  await expect(button(page, /^Mino, .*Lives five years, with truce .*%/)).toBeVisible();
  await expectFitsAndAccessible(page);
});

test("two players set up a game, and a failure loses none of their choices", async ({ page, tenka }) => {
  await page.goto("./#/new");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByText("Single switches").click();
  await page.getByRole("checkbox", { name: "pc98.kaga" }).check();
  await page.getByRole("checkbox", { name: "Ironman" }).check();
  await page.getByRole("textbox", { name: "Name" }).fill("Kawanakajima");
  await pickOnMap(page, "Echigo");
  await button(page, "Add a player").click();
  await button(page, "Begin").click();
  await expect(page.getByRole("alert")).toContainText("Player 2 has yet to pick");
  await pickOnMap(page, "Echigo");
  await expect(page.getByRole("alert")).toContainText("Player 1 has taken Echigo");
  await button(page, "List").click();
  const starts = page.getByRole("table", { name: "Starts" });
  await button(starts, "Men").click();
  await expect(starts.getByRole("rowheader").first()).toHaveText("Owari");
  await button(starts, "Shinano").click();
  await expect(button(page, /^Total \d+/)).toBeVisible();

  if (!tenka.isSite) {
    await tenka.kill();
    await button(page, "Begin").click();
    await expect(page.getByRole("alert")).toContainText("Tenka is not answering");
    await tenka.start();
  }
  await button(page, "Begin").click();
  await page.waitForURL(/#\/game\//);
  await page.goto("./");
  await expect(page.getByRole("listitem")).toHaveText(
    /Kawanakajima.*2 fiefs.*Difficulty 3 · NES\+pc98.kaga · Truce · Ironman/,
  );
});

test.describe("by touch, in Japanese", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "ja" });

  test("a bad seed is pointed out, and 50 fiefs start without waiting for the chances", async ({ page }) => {
    await page.goto("./");
    await holdRequests(page, /\/starts/);
    await button(page, "新しいゲーム").tap();
    await page.getByRole("combobox").first().selectOption("50");
    const seed = page.getByRole("textbox", { name: "シード" });
    await seed.fill("abc");
    await button(page, "大名を選ぶ").tap();
    await button(page, "一覧").tap();
    await button(page, "蝦夷").tap();
    await expect(button(page, /^合計 \d+/)).toBeVisible();
    await expect(page.getByText("見込みを計測中です")).toBeVisible();
    await button(page, "蠣崎慶広で始める").tap();
    await expect(seed).toHaveAttribute("aria-invalid", "true");
    await seed.fill("１５６０");
    // Near its edge, because quick taps on one spot are a double tap.
    await button(page, "大名を選ぶ").tap({ position: { x: 20, y: 20 } });
    await button(page, "蠣崎慶広で始める").tap();
    await page.waitForURL(/#\/game\//);
  });
});
