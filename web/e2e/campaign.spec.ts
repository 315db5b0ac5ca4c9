import { button, chronicle, declareWar, figure, pickTarget, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const date = (page) => page.getByRole("heading", { level: 1 });

/** Gives the most passive answer to whatever is asked, until something is on the screen. */
async function passUntil(page, awaited, passive = /^(Continue|Finish for me|Pass|Refuse|Do not bid|Fight)$/) {
  const answer = button(page, passive).last();
  await expect(async () => {
    if (!(await awaited.isVisible())) await answer.click({ timeout: 2000 });
    expect(await awaited.isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
}

test("a campaign is won", async ({ page }) => {
  await openPosition(page, "last-war");
  await declareWar(page);
  await button(page, "Finish for me").click();
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  const ending = page.getByRole("heading", { name: "The land is united" });
  await passUntil(page, ending);
});

test("a campaign is lost, from its first season", async ({ page }) => {
  await page.goto("./");
  await button(page, /first game/i).click();
  await expect(date(page)).toHaveText("Spring 1560");
  await expect(page.getByRole("complementary")).toContainText("Lesson 1 of 4");
  await expectAccessible(page);

  // A lord who rides out with one man cannot win, and one who stays to the end dies (battle.aftermath).
  await declareWar(page, { men: 1, lead: true });
  await button(page, "Deploy for me").click();
  const ending = page.getByRole("heading", { name: "Your house has fallen" });
  await passUntil(page, ending, /^(Continue|Pass|Pass anyway)$/);
});

test("ten fiefs are played by keyboard: orders, repeat, a standing order and passing the season", async ({ page }) => {
  await openPosition(page, "ten-fiefs");
  const key = (...keys) =>
    waitForMove(page, async () => {
      for (const pressed of keys) await page.keyboard.press(pressed);
    });
  const season = await date(page).innerText();
  await expect(turnPanel(page)).toContainText("0/10 acted");
  if (await turnPanel(page).getByText("Capital", { exact: true }).isVisible()) await key(".");

  const standing = await turnPanel(page).getAttribute("aria-label");
  await key("g", "5", "s", "Enter");
  const repeating = await turnPanel(page).getAttribute("aria-label");
  await key("b", "7", "Enter");
  await key(">");
  await passUntil(page, page.getByRole("region", { name: repeating }));
  await expect(date(page)).not.toHaveText(season);
  await expect(button(turnPanel(page), "Repeat: Build, Gold 7")).toBeVisible();
  await key("r");

  await page.keyboard.press("f");
  const realm = page.getByRole("dialog", { name: "My realm" });
  await expect(realm.getByRole("row", { name: new RegExp(standing.replace("The turn of ", "")) })).toContainText(
    "Grow, Gold 5",
  );
  await button(realm, /^Cancel the standing order/).click();
  await expect(realm).not.toContainText("Grow, Gold 5");
  await button(realm, "Men").click();
  const men = (await realm.locator("tbody td:nth-child(12)").allInnerTexts()).map(Number);
  expect(men).toEqual(men.toSorted((a, b) => b - a));
});

test("a spy's report is kept with its date, and the layers show only what is known", async ({ page }) => {
  await openPosition(page, "rich");
  const report = page.getByRole("region", { name: "What is known of the fief" });
  await button(page, "Armies").click();
  await expect(page.getByRole("button", { name: /, ~\d+$/ }).first()).toBeAttached();
  while (!(await report.isVisible())) {
    await button(turnPanel(page), "View").click();
    await pickTarget(page);
    await expect(report).toContainText("Never seen");
    await waitForMove(page, () => button(turnPanel(page), "Give the order").click());
  }
  await expect(report).toContainText(`Seen in ${await date(page).innerText()}`);
  await expect(report.locator("[data-figure=men]")).toHaveText(/^\d+$/);
  for (const layer of ["Wealth", "Ties", "Threats"]) await button(page, layer).click();
  await expectAccessible(page);
});

for (const [kind, asked, answer, sentence] of [
  ["bid", /What will you bid/, "Bid", /at auction|rises as the new lord/],
  ["appease", /are rising/, "Pay them", /calms? the people/],
  ["marriage-offer", /for a marriage between/, "Accept", /their houses marry/],
  ["pact-offer", /for a pact between/, "Accept", /for a pact between/],
]) {
  test(`the prompt ${kind}`, async ({ page }) => {
    await openPosition(page, `prompts/${kind}`);
    await expect(turnPanel(page)).toContainText(asked);
    await expectAccessible(page);
    await waitForMove(page, () => button(turnPanel(page), answer).click());
    expect(await chronicle(page)).toMatch(sentence);
  });
}

test("two players at one screen bargain, and the game is hidden between their turns", async ({ page }) => {
  await openPosition(page, "prompts/price");
  await expect(figure(page, "gold")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, /^I am /).click();
  await turnPanel(page).getByLabel("Gold", { exact: true }).fill("12");
  await button(turnPanel(page), "Ask this price").click();
  await button(page, /^Hand over to /).click();
  await expect(figure(page, "gold")).toHaveCount(0);
  await button(page, /^I am /).click();
  await expect(turnPanel(page)).toContainText("asks 12 gold");
  await waitForMove(page, () => button(turnPanel(page), "Pay").click());
  expect(await chronicle(page)).toMatch(/pays .* 12 gold/);
});

test("a named save keeps its name as text, and the game speaks Japanese", async ({ page }) => {
  await openPosition(page, "rich");
  await button(page, "Menu").click();
  await page.getByLabel("Name of the save").fill("<b>Before</b> the war");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByText("Saved as “<b>Before</b> the war”.")).toBeVisible();

  await button(page, "Menu").click();
  await button(page, "日本語").click();
  await page.keyboard.press("Escape");
  await expect(button(turnPanel(page), "開墾")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.goto("./");
  await expect(page.getByText("<b>Before</b> the war").first()).toBeVisible();
});
