import { button, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const revision = async (page) => Number(await page.locator(".game").getAttribute("data-revision"));

async function centre(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Every click that gets past the page's guard, whatever is under the pointer by then. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++);
  });
  return () => page.evaluate(() => window.clicks);
}

test("the second half of a double click presses nothing, and the next click does", async ({ page }) => {
  await openPosition(page, "late-50");
  await button(turnPanel(page), "Grow").click();
  const [before, clicks] = [await revision(page), await countClicks(page)];
  await page.mouse.move(...(await centre(button(turnPanel(page), "Give the order"))));
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await waitForMove(page, () => click(1));
  await click(2);
  expect([await clicks(), await revision(page)]).toEqual([1, before + 1]);
  await click(1);
  expect(await clicks()).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a double tap passes one fief", async ({ page }) => {
    await openPosition(page, "ten-fiefs");
    const [x, y] = await centre(button(turnPanel(page), "Pass"));
    const [before, clicks] = [await revision(page), await countClicks(page)];
    // The taps carry their own times, so they count as a double tap on a slow machine too.
    const [input, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    const tap = async (timestamp) => {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    };
    await waitForMove(page, () => tap(start));
    await tap(start + 0.2);
    await waitForMove(page, () => tap(start + 1));
    expect([await clicks(), await revision(page)]).toEqual([2, before + 2]);
  });
});

test("the keys stay with the target, and go back to the form after a pick on the map", async ({ page }) => {
  await openPosition(page, "rich");
  const [target, amount] = [turnPanel(page).getByLabel("Target"), turnPanel(page).getByRole("spinbutton").first()];
  for (const command of ["Bribe", "War"]) {
    await button(turnPanel(page), command).click();
    const second = await target.locator("option:not([disabled])").nth(1).getAttribute("value");
    await page.keyboard.press("ArrowDown");
    await expect(amount).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await expect(target).toHaveValue(second);
    await page.keyboard.press("h");
    await expect(amount).toHaveValue(String(Math.floor((await amount.getAttribute("max")) / 2)));
    await page.keyboard.type("17");
    await expect(amount).toHaveValue("17");
    await expect(target).toHaveValue(second);
    await page.keyboard.press("Escape");
  }

  await button(turnPanel(page), "View").click();
  await page.locator('[data-fief="10"]').focus();
  await page.keyboard.press("Enter");
  await expect(turnPanel(page)).toContainText("Never seen");
  await expect(turnPanel(page)).not.toContainText("send a spy first");
  await waitForMove(page, () => page.keyboard.press("Enter"));

  await button(turnPanel(page), "Map").click();
  const rows = page.getByRole("dialog").locator("tbody tr");
  await expect(rows).toHaveCount(17);
  for (const row of await rows.allInnerTexts()) expect(row.includes("~"), row).toBe(row.includes("Never seen"));
});
