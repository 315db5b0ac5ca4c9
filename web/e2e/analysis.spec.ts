import { button, skipAnimations, turnPanel, waitForMove } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const comparison = (page) => page.getByRole("dialog", { name: /^What if/ });

test("an order from the game's own form is compared with the strategist's, and then played", async ({ page }) => {
  await openPosition(page, "last-war");
  await button(turnPanel(page), "Advice").click();
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(comparison(page).getByText("The leader.")).toBeVisible();

  await button(comparison(page), "Add a choice of your own").click();
  await button(turnPanel(page), "Train").click();
  await button(turnPanel(page), "Add to the comparison").click();
  const mine = comparison(page).getByRole("listitem").filter({ hasText: "Yours" });
  await expect(mine).toContainText(/Train.*\d+%/);
  await expectFitsAndAccessible(page);
  await button(mine, "Play this").dblclick();
  await page.waitForURL(/#\/game\//);

  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(comparison(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(comparison(page)).toBeHidden();
  await button(page, "Previous decision").click();
  await expect(page.locator(".analysis-played")).toContainText("Train");
  await page.reload();
  await expect(comparison(page).getByRole("listitem").filter({ hasText: "Played" })).toContainText("Train");
  await expect(button(comparison(page), "Play this")).toHaveCount(0);
});

test("the Lab finds a winning game, which steps and plays with its reasons", async ({ page }) => {
  test.slow();
  await page.goto("./#/lab/start");
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await button(page, "Watch a winning game").click();
  const played = page.locator(".analysis-played");
  await expect(played).toContainText(/^Played in Owari: .+\. \w.+\./, { timeout: 60_000 });
  await waitForMove(page, () => button(page, "Next decision").click());
  await waitForMove(page, () => button(page, "Play").click());
  await button(page, "Pause").click();
  await expectFitsAndAccessible(page);
});

test("the Lab seats the strategist in a saved game", async ({ page }) => {
  await openPosition(page, "last-war");
  await page.goto("./#/lab/sim");
  await page.getByLabel("Start from").selectOption({ index: 1 });
  await expect(page.getByText("the game’s present turn")).toBeVisible();
  await button(page, "Add a seat").click();
  await page.getByLabel("Bot", { exact: true }).selectOption({ label: "The strategist" });
  await page.getByRole("spinbutton", { name: "Games", exact: true }).fill("3");
  await button(page, "Run the simulation").click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("The land was united in 3.");
  await expect(page.getByRole("link", { name: "Studies" })).toBeInViewport({ ratio: 1 });
});
