import { button, expectFitsAndAccessible } from "./screens";
import { expect, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

test("a study states its rule first, can be cancelled, and charts its verdict", async ({ page }) => {
  await page.goto("./#/lab/studies/turn-order");
  const result = page.getByRole("region", { name: "Result" });
  await expect(page.getByRole("link", { name: "Studies" })).toBeInViewport({ ratio: 0.9 });
  await expect(result).toContainText("bot sees the turn order");
  await expect(result).toContainText("Seasons saved by the bot that sees the turn order: above 1");
  await button(page, "Run the study").click();
  await page.getByRole("button", { name: /^Cancel/ }).click();
  await expect(button(page, "Run the study")).toBeVisible();

  // Source of truth: chapter 11. Under snes the same seed gives the same game, watched or not.
  await page.getByRole("combobox", { name: "Study" }).selectOption("watching");
  await page.getByRole("spinbutton", { name: "Games" }).fill("400");
  await button(page, "Run the study").click();
  const snes = page.getByRole("region", { name: "SNES" });
  await expect(snes.getByRole("heading")).toHaveText("SNES Supported", { timeout: 60_000 });
  await expect(snes.getByRole("listitem")).toContainText("0.0% (0.0 to 1.0) Predicted below 1%");
  await expect(snes.getByRole("figure").getByRole("definition")).toHaveCount(10);
  await expectFitsAndAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectFitsAndAccessible(page);
});
