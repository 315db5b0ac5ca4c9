import { button, expectFitsAndAccessible } from "./screens";
import { expect, openPosition, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

test("every rule that the opening page names is reached by its link", async ({ page }) => {
  await page.goto("./#/rules");
  await expect(page.getByRole("heading", { name: "The computer’s advantages" })).toBeVisible();
  await expectFitsAndAccessible(page);
  const rules = await page.getByRole("article").getByRole("link").allTextContents();
  expect(rules).toContain("setup.boost");
  for (const rule of rules) {
    await page.goto(`./#/rules/${rule}`);
    await expect(page.locator(":focus")).toContainText(rule);
  }
  await page.getByRole("link", { name: "2. Setting up a game" }).click();
  await expectFitsAndAccessible(page);
  await expect(page.getByRole("link", { name: "10. Files a player may bring" })).toBeVisible();
});

test("the book is searched in a game, without leaving it", async ({ page }) => {
  await openPosition(page, "rich");
  const address = page.url();
  await button(page, "Rule book").click();
  const book = page.getByRole("dialog", { name: "Rule book" });
  await book.getByRole("searchbox").fill("no such (thing");
  await expect(book.getByRole("status").first()).toContainText("No section has all those words");
  await book.getByRole("searchbox").fill("UNPAID leave");
  await expect(book.locator("mark")).toHaveText(["unpaid", "leave"]);
  await book.getByRole("link", { name: "season.harvest" }).click();
  await expect(book.getByRole("heading", { name: "season.harvest" })).toBeFocused();
  await expect(page).toHaveURL(address);
});
