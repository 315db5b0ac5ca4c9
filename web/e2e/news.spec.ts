import { button, declareWar, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const orders = (page) => page.locator(".unit-orders");
const log = (page) => page.getByRole("list", { name: "Latest moves" });
const battleResult = (page) => page.locator(".battle-result");
const news = (page) => page.locator(".news-summary .news");

async function marchAndWait(page, war) {
  await declareWar(page, war);
  await waitForMove(page, () => button(orders(page), /^Deploy for me/).click());
  await waitForMove(page, () => button(orders(page), "Pass").click());
}

async function finish(page) {
  await button(orders(page), "Finish for me").click();
  const account = await battleResult(page).innerText();
  await waitForMove(page, () => button(battleResult(page), "Continue").click());
  return account;
}

test("a battle's log outlasts a play-back, a reload and an undo, and the news a turnover and a reload", async ({
  page,
}) => {
  await openPosition(page, "ten-fiefs");
  const warIsOpen = async () => (await button(turnPanel(page), "War").getAttribute("aria-disabled")) === null;
  const pass = () => waitForMove(page, () => button(turnPanel(page), "Pass").click());
  while (!(await warIsOpen())) await pass();
  await marchAndWait(page, { men: 200 });
  await finish(page);

  // The second war is the season's last order.
  while ((await button(turnPanel(page), /^Pass the season/).isVisible()) || !(await warIsOpen())) await pass();
  const date = await page.getByRole("heading", { level: 1 }).innerText();
  await marchAndWait(page, { men: 90 });
  const live = await log(page).innerText();
  expect(live).not.toBe("");

  await page.keyboard.press("c");
  await button(page.getByRole("dialog"), "Play back").click();
  await expect(battleResult(page)).toContainText("of 200 men left");
  await button(battleResult(page), "Continue").click();
  await expect(orders(page)).toBeVisible();
  expect(await log(page).innerText()).toBe(live);

  await page.reload();
  await expect(orders(page)).toBeVisible();
  expect(await log(page).innerText()).toBe(live);
  await waitForMove(page, () => button(orders(page), "Pass").click());
  await waitForMove(page, () => button(page, "Undo").click());
  expect(await log(page).innerText()).toBe(live);
  expect(await finish(page)).toContain("of 90 men left");

  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(date);
  await expect(button(news(page), "Play back")).toBeVisible();
  const sentence = await news(page).innerText();
  await page.reload();
  await expect(news(page)).toHaveText(sentence, { useInnerText: true });
});
