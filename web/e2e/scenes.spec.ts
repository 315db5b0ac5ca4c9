import { button, declareWar, skipAnimations, turnPanel, waitForMove } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect, openPosition, test } from "./tenka";

test.use({ showsScenes: true });
test.beforeEach(({ page }) => skipAnimations(page));

const scene = (page) => page.locator(".cutscene");
const title = (page) => scene(page).getByRole("heading");

async function finishBattle(page) {
  await button(page, "Finish for me").click();
  await button(page.locator(".battle-result"), "Continue").click();
}

test("a conquest and an invasion stand between two battles, and a reload neither loses nor repeats them", async ({
  page,
}) => {
  await openPosition(page, "two-battles");
  await declareWar(page, { men: 150 });
  await finishBattle(page);
  await expect(scene(page)).toContainText("Saitō Yoshitatsu takes Echizen");
  await expect(title(page)).toHaveText(/is invaded/);
  await expect(scene(page).locator(".portrait")).toHaveCount(2);
  await expect(scene(page)).toContainText(/\d+ men march against \d+/);
  await expect(page.locator(".battle")).toBeHidden();
  await expectFitsAndAccessible(page);

  await page.reload();
  await expect(scene(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".unit-orders")).toBeVisible();
  await page.reload();
  await expect(page.locator(".unit-orders")).toBeVisible();
  await expect(scene(page)).toBeHidden();
});

test("keys play on beside a conquest's scene, and undo takes it away", { tag: "@server" }, async ({ page }) => {
  await openPosition(page, "rich");
  await declareWar(page);
  await finishBattle(page);
  await expect(scene(page)).toContainText("You hold 4 of 17 fiefs");
  await page.keyboard.press("g");
  await expect(button(turnPanel(page), "Give the order")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(scene(page)).toBeVisible();
  await waitForMove(page, () => page.keyboard.press("u"));
  await expect(scene(page)).toBeHidden();
});

test("Honno-ji has a scene before its battle and one after", { tag: "@server" }, async ({ page }) => {
  await openPosition(page, "honnoji");
  await button(turnPanel(page), /^Pass the season/).click();
  await expect(title(page)).toHaveText("The enemy is at Honnō-ji");
  await page.keyboard.press("Enter");
  await finishBattle(page);
  await expect(title(page)).toHaveText("Honnō-ji burns");
  await expect(scene(page)).toContainText("You play on as Hashiba Hideyoshi");
});
