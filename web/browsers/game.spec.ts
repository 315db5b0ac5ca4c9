import { expect, test } from "./fixtures";
import { move, openPosition, revision } from "./play";

test("a script error is noticed", async ({ tab, errorProxy }) => {
  const expectOnly = (error: RegExp) =>
    expect.poll(() => errorProxy.errors.splice(0)).toEqual([expect.stringMatching(error)]);
  await tab.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "inline" })));
  await expectOnly(/blocked inline/);
  // A browser may hide the message of a script that WebDriver ran.
  await tab.evaluate(() => void setTimeout(() => reportError(new Error("thrown"))));
  await expectOnly(/thrown|Script error/);
  await tab.evaluate(() => void new Response("{").json());
  await expectOnly(/SyntaxError/);
});

test("a first game is started, and given an order", async ({ tab }) => {
  await tab.see("button", /first game/);
  await tab.checkLayout("start");
  await tab.click("a, button", /^New game/);
  await tab.see(".map-fief");
  await tab.checkLayout("new-game");
  await tab.open("#/");
  await tab.click("button", /first game/);
  await tab.see("h1", /Spring 1560/);
  await tab.checkLayout("campaign");
  await tab.click(".turn-panel button", /^Grow$/);
  await tab.see(".order-outcome:not([aria-busy=true])");
  await tab.checkLayout("order");
  await move(tab, "button", /^Give the order$/);
});

// A saved game has fixed dice. A new one's lord might not live for a year.
test("a year is played", async ({ tab }) => {
  await openPosition(tab, "rich");
  await tab.see("h1", /Spring 1560/);
  await expect(async () => {
    const answer = await tab.find("button", /^(Continue|To battle|Finish for me|Pass|Refuse|Do not bid|Fight)$/);
    await answer?.click();
    expect(await tab.find("h1", /1561/)).not.toBeNull();
  }).toPass({ intervals: [500], timeout: 180_000 });
});

test("a battle is deployed, reloaded and fought to its end", async ({ tab }) => {
  await openPosition(tab, "rich");
  await tab.click(".turn-panel button", /^War$/);
  await tab.see(".turn-panel select");
  await tab.driver.findElement({ css: ".turn-panel option:not([disabled])" }).click();
  await tab.see(".order-outcome:not([aria-busy=true])");
  await tab.checkLayout("war");
  await move(tab, "button", /^March$/);
  for (let unit = 1; unit <= 5; unit++) {
    await tab.see(".unit-orders [role=status]", new RegExp(`place \\w+ ${unit}`));
    await move(tab, "[data-option=deploy]");
  }
  await move(tab, "[data-option=move]");
  await tab.see(".unit-orders button", /^Pass$/);
  await tab.checkLayout("battle");

  const cells = () => [...document.querySelectorAll("[data-cell]")].map((cell) => cell.getAttribute("aria-label"));
  const before = [await revision(tab), await tab.evaluate(cells)];
  await tab.driver.navigate().refresh();
  await tab.see(".unit-orders");
  expect([await revision(tab), await tab.evaluate(cells)]).toEqual(before);

  await tab.click("button", /^Finish for me$/);
  await tab.see(".battle-result");
  await tab.checkLayout("result");
  await tab.click(".battle-result button", /^Continue$/);
  await tab.see(".turn-panel");
});
