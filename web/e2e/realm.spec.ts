import { answered, callApi, gamePath } from "./api";
import { button, chronicle, pickTarget, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const [hida, mino, mikawa] = [17, 22, 23];
const pick = (page, fief) => page.locator(`[data-fief="${fief}"]`).dispatchEvent("click");
const card = (page) => page.locator(".fief-card");
const position = (page) => callApi(page, `GET ${gamePath(page)}`);

test("a season of late-50 with two attacks takes under 15 clicks", async ({ page }) => {
  await openPosition(page, "late-50");
  await expect(turnPanel(page)).toContainText("0/32 acted");
  const start = await position(page);
  await page.evaluate(() => {
    window.inputs = 0;
    for (const type of ["click", "keydown"]) addEventListener(type, () => window.inputs++, true);
  });

  await waitForMove(page, () => button(page, "Give the steward all 28 interior fiefs").click());
  const finishBattle = () =>
    waitForMove(page, async () => {
      await button(page, "Finish for me").click();
      await page.locator(".battle-result").getByRole("button", { name: "Continue" }).click();
    });
  let [attacks, invasions] = [0, 0];
  for (let now = await position(page); now.view.season === start.view.season; now = await position(page)) {
    const { men, gold } = now.view.fiefs[now.prompt.fief].values;
    if (now.prompt.kind === "deploy") {
      if (now.prompt.unit.side === "defender") invasions++;
      await finishBattle();
    } else if (attacks === 2) {
      await waitForMove(page, () => button(turnPanel(page), "Pass the season").click());
    } else if (Math.min(men, gold) < 100) {
      await waitForMove(page, () => button(turnPanel(page), "Pass").click());
    } else {
      attacks++;
      await button(turnPanel(page), "War").click();
      if ((await turnPanel(page).getByLabel("Target").inputValue()) === "") await pickTarget(page);
      await expect(turnPanel(page).locator(".war-odds")).toBeVisible();
      await waitForMove(page, () => button(turnPanel(page), "March").click());
    }
  }

  const clicks = await page.evaluate(() => window.inputs);
  test.info().annotations.push({ type: "clicks", description: String(clicks) });
  // Each invasion by the computer is a further battle, and adds two clicks of its own.
  expect(clicks - 2 * invasions).toBeLessThan(15);
  expect(attacks).toBe(2);
  const held = ({ view }) => view.fiefs.filter(({ mine }) => mine).length;
  expect(held(await position(page))).toBeGreaterThan(held(start));
});

test("a rally point is set on the map, outlasts a reload, and is taken back", async ({ page }) => {
  await openPosition(page, "late-50");
  await pick(page, hida);
  await waitForMove(page, () => button(card(page), "Rally here").click());
  await page.reload();
  await expect(button(turnPanel(page), "Rally point: Hida")).toBeVisible();
  await expect(turnPanel(page)).toHaveAttribute("aria-label", "The turn of Mikawa");
  await waitForMove(page, () => button(turnPanel(page), "Pass the season").click());
  // It had 166 men, and 10 gold to march them with.
  const { men, gold } = (await position(page)).view.fiefs[hida].values;
  expect(Math.min(men, gold)).toBeGreaterThan(300);

  await button(turnPanel(page), "Steward 28").click();
  await expectAccessible(page);
  await answered(page, "/steward", () => page.getByLabel("The steward runs Mino").click());
  expect((await position(page)).steward).toEqual({ fiefs: [], interior: true, kept: [mino], rally: hida });
  await answered(page, "/steward", () => button(page, "Take the realm back").click());
  expect((await position(page)).steward).toEqual({ fiefs: [] });
});

test("a fief that the player runs gives its spare men to the rally in one click", async ({ page }) => {
  await openPosition(page, "rich");
  await pick(page, 11);
  await button(card(page), "Rally here").click();
  await waitForMove(page, () => button(turnPanel(page), /^For the rally: Move → Iga, Men \d+/).click());
  expect(await chronicle(page)).toMatch(/Yamashiro, by the steward: Move → Iga/);
});

test("a local game plans a fief's order by clicking it, and undo brings the plan back", async ({ page }) => {
  await openPosition(page, "late-50");
  await pick(page, mikawa);
  await button(card(page), "Plan an order").click();
  await expect(turnPanel(page)).toContainText("You are planning");
  await expect(button(turnPanel(page), /^Repeat/)).toBeHidden();
  await button(turnPanel(page), "Move").click();
  await pick(page, mino);
  await turnPanel(page).getByLabel("Men", { exact: true }).fill("7");
  await expect(turnPanel(page).locator(".preview").first()).toContainText("135 → 128");
  await button(turnPanel(page), "Plan this order").click();
  await expect(turnPanel(page)).toHaveAttribute("aria-label", "The turn of Ise-Shima");

  await waitForMove(page, () => button(turnPanel(page), "Pass the season").click());
  expect((await position(page)).view.fiefs[mino].values.men).toBe(356 + 7);
  await waitForMove(page, () => button(page, "Undo").click());
  await button(turnPanel(page), "Mikawa has a plan").click();
  await expect(card(page)).toContainText("Planned: Move → Mino, Men 7");
  await answered(page, "/plans/", () => button(card(page), "Cancel the plan for Mikawa").click());
  expect((await position(page)).plans).toEqual([]);
});
