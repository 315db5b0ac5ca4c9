import { button, chronicle, figure, giveOrder, pickTarget, read, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

test.beforeEach(async ({ page }) => {
  await skipAnimations(page);
  await openPosition(page, "rich");
});

const undo = (page) => waitForMove(page, () => button(page, "Undo").click());
const amount = (page, name) => turnPanel(page).getByLabel(name, { exact: true });

async function open(page, command, variant) {
  await button(turnPanel(page), command).click();
  if (variant) await turnPanel(page).getByLabel(variant).check();
}

/** Gives the order in the form, checks its line in the chronicle, and undoes it. */
async function expectInChronicle(page, sentence) {
  await giveOrder(page);
  expect(await chronicle(page)).toMatch(sentence);
  await undo(page);
}

test("the commands of the land: Grow, Build, Dam, Give, Tax and Trade", async ({ page }) => {
  const gold = await read(page, "gold");
  for (const [command, raised] of [
    ["Grow", "Output"],
    ["Build", "Town"],
    ["Dam", "Dams"],
    ["Give", "Loyalty"],
  ]) {
    await open(page, command);
    await amount(page, "Gold").fill("20");
    const row = (name) => turnPanel(page).getByRole("row", { name: new RegExp(`^${name} \\d`) });
    await expect(row("Gold")).toContainText(`${gold} → ${gold - 20}`);
    // What the preview promises is what the chronicle then reports.
    const promised = (await row(raised).getByRole("cell").first().innerText()).trim();
    await expectInChronicle(page, `${raised} ${promised}`);
  }

  await open(page, "Tax");
  await expect(turnPanel(page).getByText("That is how things stand already.")).toBeVisible();
  await amount(page, "Rate").fill("7");
  await expectInChronicle(page, /Tax 7%/);

  for (const deal of ["Sell rice", "Buy rice", "Buy arms", "Borrow", "Repay"]) {
    await open(page, "Trade", deal);
    await expectInChronicle(page, new RegExp(`${deal}\\. Gold ${gold} →`));
  }
});

test("the commands of the army: Move, Hire, Train and Assign", async ({ page }) => {
  const men = await read(page, "men");
  await open(page, "Move");
  await pickTarget(page);
  await button(turnPanel(page), "Half").click();
  await expect(amount(page, "Men")).toHaveValue(String(Math.floor(men / 2)));
  await expectAccessible(page);
  await expectInChronicle(page, new RegExp(`Move → .*Men ${men} → ${men - Math.floor(men / 2)}`));

  await open(page, "Hire");
  await turnPanel(page).getByRole("slider").fill("5");
  await expectInChronicle(page, `Men ${men} → ${men + 5}`);

  await open(page, "Hire", "Ninja: arson");
  await pickTarget(page);
  await expectInChronicle(page, /Ninja: arson → /);

  await open(page, "Train");
  await expectInChronicle(page, /Train\. Skill \d+ → \d+/);

  await open(page, "Assign");
  await button(turnPanel(page), "All in one unit").click();
  await amount(page, "Cavalry 2").fill("30");
  await expect(turnPanel(page).getByText("70%")).toBeVisible();
  await expectInChronicle(page, /Assign\. Gold/);
});

test("the commands for rivals: View, Pact, Marry, Bribe and Map", async ({ page }) => {
  const gold = await read(page, "gold");
  await open(page, "View");
  await pickTarget(page);
  await giveOrder(page);
  await expect(figure(page, "gold")).toHaveText(String(gold - 10));
  expect(await chronicle(page)).toMatch(/Spy → .*The spy (reports|is caught)/);
  await undo(page);

  await open(page, "View", "Review my fiefs");
  await giveOrder(page);
  await expect(page.getByRole("dialog", { name: "My realm" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  // At difficulty 1 a computer lord always names a price (order.pact-price).
  await open(page, "Pact");
  await pickTarget(page);
  await giveOrder(page);
  await expect(turnPanel(page).getByText(/asks \d+ gold for a pact/)).toBeVisible();
  await waitForMove(page, () => button(turnPanel(page), "Pay").click());
  expect(await chronicle(page)).toMatch(/gold for a pact between/);
  await undo(page);
  await undo(page);

  await open(page, "Marry");
  await pickTarget(page);
  await giveOrder(page);
  await waitForMove(page, () => button(turnPanel(page), "Decline").click());
  expect(await chronicle(page)).toMatch(/Marry → .*You decline/);
  await undo(page);
  await undo(page);

  await open(page, "Bribe");
  await pickTarget(page);
  await amount(page, "Gold").fill("40");
  await expectInChronicle(page, `Gold ${gold} → ${gold - 50}`);

  await open(page, "Map");
  await expect(page.getByRole("dialog", { name: "The land" }).getByRole("row")).toHaveCount(1 + 17);
  await expectAccessible(page);
});

test("the commands of the realm: Send, Grant, Rest, Pass and Other", async ({ page }) => {
  const rice = await read(page, "rice");
  await open(page, "Send");
  await pickTarget(page);
  await amount(page, "Rice").fill("9");
  await expectInChronicle(page, `Rice ${rice} → ${rice - 9}`);

  await open(page, "Grant", "Farming");
  await expect(turnPanel(page).getByText(/until loyalty passes 656/)).toBeVisible();
  await pickTarget(page);
  await expectInChronicle(page, /Grant \(Farming\) → /);

  await open(page, "Rest");
  await expectInChronicle(page, /: Rest\./);

  await waitForMove(page, () => button(turnPanel(page), "Pass").click());
  expect(await chronicle(page)).toMatch(/: Pass\./);
  await undo(page);

  await open(page, "Other");
  await waitForMove(page, () => button(turnPanel(page), "Start watching").click());
  await open(page, "Other");
  await expect(button(turnPanel(page), "Stop watching")).toBeVisible();
  await turnPanel(page).getByLabel("Give up").check();
  await button(turnPanel(page), "Give up for good").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator(".turn-panel")).toContainText("The game is over");
});

test("a wrong amount is explained and kept, and a closed command says why", async ({ page }) => {
  const gold = await read(page, "gold");
  await open(page, "Grow");
  await amount(page, "Gold").fill(String(gold + 1));
  await page.keyboard.press("Enter");
  await expect(turnPanel(page).getByText(`Choose an amount from 1 to ${gold}.`)).toBeVisible();
  await expect(amount(page, "Gold")).toHaveValue(String(gold + 1));
  await button(turnPanel(page), "Most").click();
  await giveOrder(page);

  // The next fief to act is not the capital.
  await button(turnPanel(page), "Rest").click({ force: true });
  await expect(page.locator(".tooltip")).toHaveText("Only in the capital, where the lord is.");
});
