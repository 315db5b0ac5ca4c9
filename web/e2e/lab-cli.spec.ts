import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { callApi } from "./api";
import { button, pickOnMap } from "./screens";
import { binary, expect, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

const command = (...words) => JSON.parse(execFileSync(binary, [...words, "--json"]));
const result = (page) => page.getByRole("region", { name: "Result" });
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const openTool = (page, name) => page.getByRole("link", { name, exact: true }).click();
const cells = (page, name) => result(page).getByRole("row", { name }).first().getByRole("cell");

// In 1571 and 1582 the defender is not a capital, so its lord is away.
for (const [scenario, attacker, defender] of [
  ["17", "Owari", "Mino"],
  ["50", "Echigo", "Shinano"],
  ["1571", "Mikawa", "Owari"],
  ["1582", "Shinano", "Hida"],
]) {
  test(`left at their defaults, the Lab and the commands agree on scenario ${scenario}`, async ({ page }) => {
    await page.goto("./#/lab/odds");
    await select(page, "Scenario").selectOption(scenario);
    await select(page, "Attacker").selectOption(attacker);
    await select(page, "Defender").selectOption(defender);
    await button(page, "Measure the odds").click();
    const { field, battles } = command("odds", "--scenario", scenario, attacker, defender);
    await expect(result(page)).toContainText(`From ${battles.toLocaleString("en")} battles`);
    await expect(result(page)).toContainText(`on the hex field is ${Math.round(100 * field.win.value)}%`);
    await expect(cells(page, "Men needed for 90%").first()).toHaveText(String(field.men_for_90));
    await expect(cells(page, `Men that ${attacker} loses`).first()).toHaveText(field.attacker.men_lost.toFixed(1));

    await openTool(page, "Attack matrix");
    const { fiefs, games } = command("matrix", "--scenario", scenario);
    await expect(page.getByLabel("First seasons to play")).toHaveValue(String(games));
    for (const { fief, invaded } of fiefs.toSorted((a, b) => b.invaded.value - a.invaded.value).slice(0, 3)) {
      const shown = cells(page, new RegExp(`^${fief} `)).last();
      await expect(shown).toContainText(`${Math.round(100 * invaded.value)}%`);
    }

    await openTool(page, "Simulation");
    await button(page, "Run the simulation").click();
    await expect(result(page)).toContainText(command("sim", "--scenario", scenario).fingerprint);
  });
}

const isles = readFileSync(join(import.meta.dirname, "../../internal/scenario/testdata/isles.toml"), "utf8");
const japan = readFileSync(join(import.meta.dirname, "../../internal/scenario/data/17.toml"), "utf8");
const largerIsles = japan.replace(/^name = .*/m, 'name = "isles"');

test("the Lab keeps no result of a scenario that is imported again or removed", async ({ page }) => {
  const goTo = (address) => page.evaluate((hash) => location.assign(hash), address);
  async function importFile(text) {
    await goTo("#/");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "isles.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
    await button(page.getByRole("dialog"), "New game").click();
  }
  async function simulate() {
    await goTo("#/lab/sim");
    await page.getByRole("spinbutton", { name: "Games" }).fill("5");
    await select(page, "Scenario").selectOption("isles");
    await button(page, "Run the simulation").click();
  }
  await page.goto("./");
  await importFile(largerIsles);
  await pickOnMap(page, "Owari");
  await simulate();
  await expect(result(page)).toContainText("Owari");

  await importFile(isles);
  await button(page, "Choose your house").click();
  await button(page, "Begin the campaign").click();
  await expect(page.getByText("Player 1 has yet to pick a fief").first()).toBeVisible();
  await goTo("#/lab/sim");
  await expect(result(page)).toContainText("Press “Run the simulation”");
  await simulate();
  await expect(result(page)).toContainText("Sigrún");

  // As from another tab.
  await callApi(page, "POST /files?name=isles.toml", largerIsles);
  await button(page, "Run the simulation").click();
  await expect(page.getByText("This scenario was imported again").first()).toBeVisible();
  await expect(page.locator(".map-fief")).toHaveCount(17);
  await expect(result(page)).toContainText("Press “Run the simulation”");

  await goTo("#/");
  await callApi(page, "DELETE /scenarios/isles");
  for (const screen of ["#/lab/odds", "#/new"]) {
    await goTo(screen);
    await expect(page.getByRole("heading", { level: 1, name: screen === "#/new" ? "New game" : "Lab" })).toBeVisible();
    await expect(select(page, "Scenario")).toHaveValue("17");
  }
});
