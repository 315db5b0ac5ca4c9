import { callApi, gamePath } from "./api";
import { button, turnPanel } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect, openPosition, test } from "./tenka";

test("Rivals ranks the houses, and tells of a lord's life and of our wars", async ({ page }) => {
  await openPosition(page, "late-50");
  const { view, people } = await callApi(page, `GET ${gamePath(page)}`);
  const me = view.players[0].person;
  const mine = view.fiefs.filter((fief) => fief.mine);

  await expect(turnPanel(page)).toBeVisible();
  await page.keyboard.press("q");
  const dialog = page.getByRole("dialog", { name: "Rivals" });
  const rows = dialog.locator("summary");
  await expect(rows).toHaveCount(view.lords.length);
  await expect(rows.first()).toContainText(people[me].name);
  await expect(rows.first()).toContainText(`Fiefs ${mine.length}`);
  await expect(rows.first()).toContainText(`Men ${mine.reduce((sum, { values }) => sum + values.men, 0)}`);
  await expect(rows.nth(1)).toContainText(/Men ~\d+/);

  await rows.first().click();
  await expect(dialog.locator(".biography")).toContainText(/1[56]\d\d/);
  await rows
    .filter({ hasText: /\d wars?/ })
    .first()
    .click();
  await expect(dialog).toContainText(/You have won \d+, and lost \d+/);
  await expectFitsAndAccessible(page);

  await button(dialog, "Show on the map").last().click();
  await expect(page.locator(".fief-card")).toContainText("Capital");
});
