import { callApi } from "./api";
import { button, chronicle, declareWar, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

const orders = (page) => page.locator(".unit-orders");
const offered = (page, kind) => page.locator(`[data-option=${kind}]`);
const cells = (page) => page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
const battleResult = (page) => page.locator(".battle-result");

async function deployByHand(page) {
  for (let unit = 1; unit <= 5; unit++) {
    await expect(orders(page)).toContainText(new RegExp(`place \\w+ ${unit}`));
    await waitForMove(page, () => offered(page, "deploy").last().click());
  }
}

/** Steps toward the castle, or attacks if it can. Returns the attack's predicted result. */
async function press(page) {
  if ((await offered(page, "attack").count()) > 0) {
    const target = offered(page, "attack").first();
    const signs = await page.locator(`[data-marks="${await target.getAttribute("data-cell")}"]`).textContent();
    await target.click();
    return signs.match(/\d+/g).reverse();
  }
  const place = (cell) => cell.getAttribute("data-cell").split(",").map(Number);
  const [x, y] = await page.getByRole("button", { name: /^\w\d, castle/ }).evaluate(place);
  const moves = await Promise.all((await offered(page, "move").all()).map((cell) => cell.evaluate(place)));
  const [nearest] = moves.sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
  await waitForMove(page, () =>
    (nearest ? page.locator(`[data-cell="${nearest}"]`) : button(orders(page), "Pass")).click(),
  );
}

test("a battle is deployed, fought, reloaded, survives a killed server, and is played back", async ({
  page,
  tenka,
}) => {
  await skipAnimations(page);
  await openPosition(page, "rich");
  await declareWar(page);
  await expect(offered(page, "deploy").first()).toBeVisible();
  await expectAccessible(page);
  await deployByHand(page);
  await expect(page.getByText("Day 1 of 30")).toBeVisible();
  await waitForMove(page, () => button(orders(page), "Pass").click());

  const before = [await cells(page), await orders(page).getByRole("status").innerText()];
  if (!tenka.isSite) {
    await tenka.kill();
    await button(orders(page), "Pass").click();
    await expect(page.getByText(/Tenka is not answering/)).toBeVisible();
    await tenka.start();
  }
  await page.reload();
  await expect(orders(page)).toBeVisible();
  expect([await cells(page), await orders(page).getByRole("status").innerText()]).toEqual(before);

  let predicted = await press(page);
  while (!predicted) predicted = await press(page);
  await expect(page.getByRole("status").last()).toContainText(`it loses ${predicted[0]}, and kills ${predicted[1]}.`);
  await expectAccessible(page);

  await button(orders(page), "Finish for me").click();
  const headline = await battleResult(page).getByRole("heading").innerText();
  await button(battleResult(page), "Continue").click();
  await button(page, "Play back").first().click();
  await expect(battleResult(page).getByRole("heading")).toHaveText(headline);
});

test("the command unit bribes and flees, and the computer's moves can be skipped", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("tenka.pace", '"slow"'));
  await openPosition(page, "rich");
  await declareWar(page, { lead: true });
  await button(page, "Skip").waitFor();
  await page.keyboard.press("Escape");
  await deployByHand(page);
  await expect(orders(page)).toContainText("orders for Command 1");

  // An army carries only 1 gold a man, so it has some to spare once it has lost men.
  await expect(button(orders(page), "Bribe")).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("Skip", { exact: true }).click();
  await page.keyboard.press("Escape");
  while (await button(orders(page), "Bribe").getAttribute("aria-disabled")) {
    const commander = (await orders(page).innerText()).includes("Command 1");
    await waitForMove(page, () => (commander ? button(orders(page), "Pass").click() : press(page)));
  }
  await button(orders(page), "Bribe").click();
  await expectAccessible(page);
  await waitForMove(page, () => button(page, "Offer the gold").click());
  await expect(page.getByRole("list", { name: "Latest moves" })).toContainText(/bribe|change/);

  await button(orders(page), "Flee").click();
  await button(page, /^Flee to /)
    .first()
    .click();
  await expect(battleResult(page)).toContainText("left the field");
  await page.keyboard.press("Enter");
  await expect(turnPanel(page)).toBeVisible();
  expect(await chronicle(page)).toMatch(/left the field\. .* escapes\./);
});

const cellOf = (page, unit) =>
  page.getByRole("button", { name: new RegExp(`^\\w\\d, \\w+, ${unit} of Ashikaga`) }).getAttribute("data-cell");
const day = async (page) => Number((await page.locator(".battle-day").innerText()).match(/Day (\d+)/)[1]);

test("the proposed deployment is accepted, units march until contact, and the battle is fought again", async ({
  page,
}) => {
  await skipAnimations(page);
  await openPosition(page, "rich");
  await declareWar(page);
  await expect(page.locator("[data-proposed]")).toHaveCount(5);
  const start = await cells(page);
  const proposed = await page.locator("[data-proposed]").first().getAttribute("data-proposed");
  await waitForMove(page, () => button(orders(page), "Deploy for me").click());
  expect(await cellOf(page, "Command 1")).toBe(proposed);

  // Q is a direction here, and does not open Rivals.
  await waitForMove(page, () => page.keyboard.press("q"));
  expect(await cellOf(page, "Command 1")).not.toBe(proposed);
  await waitForMove(page, () => button(page, "Undo").click());

  // An undone step is not taken again.
  const march = () => waitForMove(page, () => offered(page, "march").last().click());
  await march();
  await expect(page.locator("[data-march]")).toHaveCount(1);
  await waitForMove(page, () => button(page, "Undo").click());
  await expect(orders(page)).toContainText("orders for Command 1");
  await expect(page.locator("[data-march]")).toHaveCount(0);
  expect(await cellOf(page, "Command 1")).toBe(proposed);

  // Every unit makes for the castle, or passes if it is already in contact, until a march stops by itself.
  const castle = page.getByRole("button", { name: /^\w\d, castle/ });
  const asked = [];
  while (!/Contact:|march stops|New danger/.test(await orders(page).innerText())) {
    asked.push(`${await day(page)} ${await orders(page).getByRole("status").innerText()}`);
    const free = (await offered(page, "attack").count()) === 0;
    await waitForMove(page, () => (free ? castle : button(orders(page), "Pass")).click());
  }
  await castle.hover();
  await expect(orders(page)).toContainText(/Contact:|march stops|New danger/);
  expect(await day(page)).toBeGreaterThan(1);
  expect(asked.filter((line) => line.includes("Command 1"))).toHaveLength(1);

  await button(orders(page), "Finish for me").click();
  await expect(battleResult(page)).toBeVisible();
  const last = await cells(page);
  await button(page, "One move back").click();
  await expect(page.getByText("Paused")).toBeVisible();
  await page.keyboard.press("[");
  await expect.poll(() => cells(page)).not.toEqual(last);
  await page.keyboard.press("]");
  await expect.poll(() => cells(page)).toEqual(last);
  await button(page, "Play").click();
  await button(battleResult(page), "Fight again").click();
  await expect(orders(page)).toContainText("place Command 1");
  expect(await cells(page)).toEqual(start);
});

test("the steward explains his ambush, and it beats a larger army after a reload", async ({ page }) => {
  await skipAnimations(page);
  await page.goto("./");
  // Echizen invades Mino with 66 men against 38, before its first order.
  const players = [{ fief: 8, health: 90, drive: 90, luck: 90, charm: 90, iq: 90 }];
  const { id } = await callApi(page, "POST /games", { scenario: "17", difficulty: 1, seed: "29", players });
  await page.goto(`./#/game/${id}`);
  await expect(orders(page)).toContainText("your steward's ambush");
  await waitForMove(page, () => button(orders(page), "Deploy for me").click());
  await page.reload();
  await expect(page.getByRole("button", { name: /^\w\d, castle/ })).not.toHaveAccessibleName(/Command 1 of Saitō/);
  await button(orders(page), "Finish for me").click();
  await expect(battleResult(page).getByRole("heading")).toHaveText("Victory");
});

test("a move that can cost the lord's life is flagged, and the adviser says to flee", async ({ page }) => {
  await skipAnimations(page);
  await openPosition(page, "rich");
  await declareWar(page, { men: 1, lead: true });
  await waitForMove(page, () => button(orders(page), "Deploy for me").click());
  const warning = page.getByRole("dialog", { name: "This can cost your lord's life" });
  await expect(async () => {
    if (!(await warning.isVisible())) await button(orders(page), "Pass").click({ timeout: 2000 });
    await expect(warning).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(orders(page)).toContainText("your lord with it");
  await button(page, "Cancel").click();

  await button(orders(page), "Advice").click();
  const advice = page.getByRole("region", { name: "The adviser" });
  await expect(advice).toContainText(/[Ff]lee/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);
  await button(advice, /Flee to/).click();
  await button(page.getByRole("dialog"), /^Flee to /)
    .first()
    .click();
  await expect(battleResult(page)).toContainText("left the field");
});

test("at one screen, only the player who asked is advised", { tag: "@server" }, async ({ page }) => {
  await skipAnimations(page);
  await openPosition(page, "prompts/price");
  await button(page, /^I am Uesugi/).click();
  await waitForMove(page, () => button(turnPanel(page), /^Refuse/).click());
  await button(turnPanel(page), "War").click();
  await turnPanel(page).getByLabel("Target").selectOption({ label: "Shinano, capital of Takeda Shingen" });
  await button(turnPanel(page), "March").click();
  for (const lord of ["Takeda Shingen", "Uesugi Kenshin"]) {
    await expect(orders(page)).toContainText(`${lord}: place`);
    await button(orders(page), "Deploy for me").click();
  }
  const advice = page.getByRole("region", { name: "The adviser" });
  await button(orders(page), "Advice").click();
  await expect(advice).toBeVisible();
  for (let unit = 1; unit <= 5; unit++) await waitForMove(page, () => button(orders(page), "Pass").click());
  await expect(orders(page)).toContainText("Uesugi Kenshin: orders");
  await expect(button(orders(page), "Advice")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator("[data-reply]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("cells are large, and a tap only marks one until it is confirmed", async ({ page }) => {
    await skipAnimations(page);
    await openPosition(page, "rich");
    await expectAccessible(page);
    await declareWar(page);
    const cell = offered(page, "deploy").first();
    const { width, height } = await cell.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await cell.tap();
    await expect(orders(page)).toContainText("place Command 1");
    await waitForMove(page, () => button(orders(page), /^Deploy at /).tap());
    await expect(orders(page)).toContainText("place Cavalry 2");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});
