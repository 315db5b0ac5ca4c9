import { join } from "node:path";
import { button, declareWar, skipAnimations, turnPanel, waitForMove } from "../e2e/play";
import { expect, openPosition, test } from "../e2e/tenka";

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: join(import.meta.dirname, `../../docs/images/${name}.jpg`), quality: 80 });
}

test.beforeEach(async ({ page }) => {
  await skipAnimations(page);
  await page.addInitScript(() => localStorage.setItem("tenka.guided", "false"));
});

test("choosing a start", async ({ page }) => {
  await page.goto("/#/new");
  await page.locator('[data-fief="15"]').dispatchEvent("click");
  await expect(page.locator(".setup-chances")).toHaveAttribute("aria-busy", "false");
  await shoot(page, "new-game");
});

test("a campaign", async ({ page, request }) => {
  const oda = { fief: 16, health: 100, drive: 104, luck: 98, charm: 106, iq: 109 };
  const data = { scenario: "17", difficulty: 1, house: ["truce"], seed: "5", players: [oda] };
  const { id } = await (await request.post("/api/v1/games", { data })).json();
  await page.goto(`/#/game/${id}`);
  await expect(turnPanel(page)).toContainText("Invasion");
  await shoot(page, "campaign");
  await button(turnPanel(page), "Grow").click();
  await expect(turnPanel(page)).toContainText("Next harvest, rice");
  await shoot(page, "order");
  await page.keyboard.press("Escape");
  await button(page, "Rivals").click();
  await page.locator(".rival-row", { hasText: "Imagawa" }).click();
  await shoot(page, "rivals");
});

test("a large realm", async ({ page }) => {
  await openPosition(page, "late-50");
  await expect(turnPanel(page)).toContainText("Invasion");
  await button(page, "Threats").click();
  await shoot(page, "threats");
  await button(page, "Lords").click();
  await waitForMove(page, () => button(page, /^Give the steward all/).click());
  await page.locator('[data-fief="17"]').dispatchEvent("click");
  await button(page, "Rally here").click();
  await waitForMove(page, () => button(turnPanel(page), "Pass the season").click());
  await expect(turnPanel(page)).toContainText("Invasion");
  await shoot(page, "realm");
});

test("a battle", async ({ page }) => {
  await openPosition(page, "rich");
  await declareWar(page, { men: 90, lead: true });
  await button(page, "Deploy for me").click();
  await expect(page.getByText("Day 1 of 30")).toBeVisible();
  await button(page, "Advice").click();
  const best = page.locator(".battle-advice button").first();
  while ((await page.locator("[data-option=attack]").count()) === 0) {
    await best.waitFor();
    await waitForMove(page, () => page.keyboard.press("y"));
    await page.locator(".unit-orders").waitFor();
  }
  await best.waitFor();
  await shoot(page, "battle");
});
