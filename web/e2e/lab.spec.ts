import { button, expectFitsAndAccessible, pickOnMap } from "./screens";
import { expect, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

const box = (within, name) => within.getByRole("spinbutton", { name, exact: true });

// Source of truth: the published figures in docs/rules/11-rule-sets.md.
test("the matrix shows the published figures, and shares over set-ups", async ({ page }) => {
  await page.goto("./#/lab");
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("12 as the computer’s, and 12, 12, 11, 10, and 6 as a player’s");
  await expect(result.getByRole("listitem").first()).toHaveText("MinoEchizen, Hida, Mikawa, Shinano, and Owari");
  await expect(result.getByRole("row", { name: /^Iga/ }).getByRole("img", { name: "Not favoured" })).toHaveCount(6);
  await expect(page.locator(".map-arrow")).toHaveCount(17);
  await expectFitsAndAccessible(page);

  await page.getByRole("radio", { name: "Rolled set-ups" }).check();
  await box(page, "Set-ups").fill("100001");
  await button(page, "Compute the matrix").click();
  await expect(box(page, "Set-ups")).toBeFocused();
  await expect(box(page, "Set-ups")).toHaveAccessibleDescription("Write a whole number from 1 to 100,000.");
  await box(page, "Set-ups").fill("200");
  await page.keyboard.press("Enter");
  await expect(result).toContainText("Over 200 set-ups");
});

test("the odds are of the two fiefs picked on the map, with their overrides", async ({ page }) => {
  await page.goto("./#/lab/odds");
  await pickOnMap(page, "Echigo");
  await pickOnMap(page, "Shinano");
  await page.getByText("The attacker’s figures").click();
  await box(page.getByRole("group", { name: "Attacker", exact: true }), "Men").fill("900");
  await box(page, "Battles to fight").fill("50");
  await button(page, "Measure the odds").click();
  await expect(page.getByRole("heading", { name: "Echigo’s 900 against Shinano’s 72" })).toBeVisible();
  const power = page.getByRole("region", { name: "Strength in an unwatched war" });
  await expect(power.getByRole("row", { name: "Strength from men (counts double)" }).getByRole("cell")).toHaveText([
    "1,800",
    "144",
  ]);
  await expectFitsAndAccessible(page);
});

test("a simulation keeps to its limits, can be cancelled, and seats a bot", async ({ page }) => {
  await page.goto("./#/lab/sim");
  await box(page, "Games").fill("40001");
  await expect(box(page, "Games")).toHaveAccessibleDescription("Write a whole number from 1 to 40,000.");
  await box(page, "Games").fill("40000");
  await button(page, "Run the simulation").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, /^Cancel/).click();

  await box(page, "Games").fill("100");
  await button(page, "Add a seat").click();
  await page.getByRole("combobox", { name: "Fief" }).selectOption("Owari");
  await button(page, "Run the simulation").click();
  await expect(page.getByRole("heading", { name: "Games played: 100, of up to 25 years" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Owari/ })).toContainText("Caretaker");
  await expect(page.getByRole("img", { name: /^All lords: / }).locator("canvas")).toBeVisible();
  await expectFitsAndAccessible(page);
});
