import { button, chronicle, pickTarget, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

test("the adviser gives orders with reasons, and one can be followed", async ({ page }) => {
  await openPosition(page, "rich");
  await button(turnPanel(page), "Advice").click();
  const advice = page.getByRole("dialog", { name: "The adviser" }).getByRole("listitem");
  await expect(advice.nth(1).locator("p")).toHaveText(/\w.*\.$/);
  await expectAccessible(page);
  await waitForMove(page, () => button(advice.first(), "Do this").click());
});

test("the War form opens on part of the men, and the chronicle keeps the odds that it showed", async ({ page }) => {
  await openPosition(page, "ten-fiefs");
  const form = turnPanel(page);
  while ((await button(form, "War").getAttribute("aria-disabled")) !== null)
    await waitForMove(page, () => button(form, "Pass").click());
  await button(form, "War").click();
  await pickTarget(page);
  await expect(form).toContainText("by the end of next season");
  const men = form.getByLabel("Men", { exact: true });
  const army = await men.inputValue();
  await expect(form).not.toContainText("would fall to any attack");
  const odds = await form.locator(".war-odds > .figure").innerText();
  await expectAccessible(page);
  await waitForMove(page, () => button(form, "March").click());
  await page.reload();
  await expect(button(page, /^Deploy for me/)).toBeVisible();
  expect(await chronicle(page)).toMatch(new RegExp(`The army: ${army} men .* Its odds were ${odds} with the steward`));
});

test("the steward runs a fief, asks before a war, and finishes a won campaign", async ({ page }) => {
  await openPosition(page, "last-war");
  await button(page, "My realm").click();
  await page.getByLabel("He asks before a war").click();
  await expect(page.getByLabel("He asks before a war")).toBeChecked();
  await page.locator("tr[aria-current=true]").getByRole("checkbox").click();
  await expect(page.locator("tr[aria-current=true]").getByRole("checkbox")).toBeChecked();
  await page.keyboard.press("Escape");
  await expect(turnPanel(page)).toContainText(/The steward proposes: \w/);

  await button(page, "Change his duties").click();
  await page.getByLabel("He asks before a war").click();
  await expect(page.getByLabel("He asks before a war")).not.toBeChecked();
  await button(page, "Let him finish the campaign").click();
  await expect(page.getByRole("heading", { name: "The land is united" })).toBeVisible({ timeout: 60_000 });
});

test("the strategist takes a seat, and the game is never hidden for him", async ({ page }) => {
  await page.goto("./#/new");
  await page.locator('[data-fief="16"]').dispatchEvent("click");
  await button(page, "Add a player").click();
  await page.locator('[data-fief="1"]').dispatchEvent("click");
  await page.getByLabel("Played by").selectOption("strategist:quick");
  await expect(page.locator(".setup-abilities")).not.toContainText("…");
  await button(page, /^Begin/).click();
  await waitForMove(page, () => button(turnPanel(page), "Pass").click());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/1560/);
  await waitForMove(page, () => button(page, "Undo").click());
  await expect(button(turnPanel(page), "Pass")).toBeVisible();
});
