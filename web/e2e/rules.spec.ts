import { owari } from "./online";
import { button, skipAnimations, turnPanel } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect, test } from "./tenka";

const words = {
  en: {
    rule: "No assassins",
    hire: "Hire",
    mission: "Ninja: assassinate",
    reason: "A house rule of this game forbids",
  },
  ja: { rule: "暗殺なし", hire: "雇用", mission: "忍者：暗殺", reason: "このゲームの特別ルールで禁じられています。" },
};

async function expectAssassinsForbidden(page, { hire, mission, reason }) {
  await button(turnPanel(page), hire).click();
  await turnPanel(page).getByLabel(mission).check();
  await expect(page.locator(".order-outcome")).toContainText(reason);
}

for (const [locale, text] of Object.entries(words)) {
  test.describe(locale, () => {
    test.use({ locale });
    test.beforeEach(async ({ page }) => {
      await skipAnimations(page);
      await page.goto("./#/new");
      await page.getByLabel(text.rule).check();
      await expectFitsAndAccessible(page);
    });

    test("a solo game is started with no assassins", async ({ page }) => {
      await page.locator(".split-foot button").click();
      await page.locator(`[data-fief="${owari}"]`).dispatchEvent("click");
      await expect(page.locator(".setup-abilities .total strong")).toHaveText(/\d+/);
      await page.locator(".split-foot button").press("Enter");
      await expectAssassinsForbidden(page, text);
    });

    test.describe("online", () => {
      test.use({ command: "serve" });

      test("a game is hosted with no assassins", async ({ page }) => {
        await page.locator(".host-form [type=submit]").click();
        await expect(page.locator(".split-head")).toContainText(text.rule);
        await page.locator(".beside input:not([readonly])").fill("Aki");
        await page.keyboard.press("Enter");
        await expect(page.locator("p.notice")).toContainText("Aki");
        await page.locator(`[data-fief="${owari}"]`).dispatchEvent("click");
        await expect(page.locator(".setup-abilities")).toBeVisible();
        await page.locator(".split-foot button").click();
        await expectAssassinsForbidden(page, text);
      });
    });
  });
}

test("rules that have no translation are offered by name, for a game and in the Lab", { tag: "@server" }, async ({
  page,
}) => {
  await page.route("**/api/v1/server", async (route) => {
    const about = await (await route.fetch()).json();
    const lists = { rule_sets: ["nes", "msx"], switches: ["msx.fog"], house_rules: ["no-loans"] };
    await route.fulfill({ json: { ...about, ...lists } });
  });
  await page.goto("./#/new");
  await page.getByText("Single switches").click();
  await page.getByLabel("no-loans").check();
  await page.getByRole("radio", { name: "MSX" }).check({ force: true });
  await expect(page.getByLabel("msx.fog")).toBeChecked();
  await expect(page.getByLabel("Truce", { exact: true })).toHaveCount(0);

  await page.goto("./#/lab/sim");
  await button(page, "Add a seat").click();
  await expect(page.getByLabel("no-loans")).toBeVisible();
  await expect(page.getByRole("radio", { name: "MSX" })).toHaveCount(1);
});
