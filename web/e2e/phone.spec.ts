import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { callApi, gamePath } from "./api";
import { bar, linkOf, openImported } from "./online";
import { expectFitsPhones, parts, skipPainting } from "./phoneLayout";
import { button, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, test } from "./tenka";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
test.beforeEach(async ({ page }) => {
  await skipAnimations(page);
  await skipPainting(page);
});

/** Opens a position as a daily challenge, whose goal leaves the least room. Only a solo game can be one. */
async function openWithGoal(page, name) {
  const file = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, "positions", `${name}.tenka`))));
  const isSolo = file.setup.players.length === 1;
  if (isSolo) {
    file.setup.goal = { kind: "fiefs", fiefs: file.head.step.state.scenario, seasons: 99 };
    file.setup.daily = { date: "2026-12-01", par: { seasons: 12, fiefs: file.setup.goal.fiefs } };
  }
  await page.goto("./");
  const buffer = Buffer.from(JSON.stringify(file));
  await page.locator("input[type=file]").setInputFiles({ name: "daily.tenka", mimeType: "application/json", buffer });
  await page.waitForURL(/#\/game\//);
  if (!isSolo) await button(page, /^I am /).click();
  await expect(page.locator(".turn-panel, .battle")).toBeVisible();
  if (isSolo) await expect(page.locator(".goal-bar, .battle")).toBeVisible();
}

const withOffer = [...parts, ".tutorial-offer"];

const forecastsShown = (page) => expect(turnPanel(page).locator(".forecast")).toContainText("Invasion");

/** Waits until a form has its preview, or has said why there is none. */
async function previewShown(page) {
  await expect(page.locator(".order-outcome")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator(".order-outcome")).not.toContainText("Choosing an army");
}

test("every kind of prompt shows its question, figures and buttons at once @server", async ({ page }) => {
  await page.goto("./");
  const { components } = await callApi(page, "GET /openapi.json");
  const kinds = components.schemas.ViewPrompt.properties.kind.enum;
  expect(kinds).toContain("unit");
  for (const kind of kinds) {
    await test.step(kind, async () => {
      await openWithGoal(page, kind === "order" ? "late-50" : `prompts/${kind}`);
      const { prompt } = await callApi(page, `GET ${gamePath(page)}`);
      expect(prompt.kind).toBe(kind);
      if (kind === "order") await forecastsShown(page);
      await expectFitsPhones(page, kind, kind === "deploy" ? withOffer : parts);
    });
  }
});

/** The tile and the variant that open each order's form. Where an order has several, it is the one with the most text. */
const forms = {
  ...{ grow: ["Grow"], build: ["Build"], dam: ["Dam"], give: ["Give", "Rice to the peasants"], tax: ["Tax"] },
  ...{ sell: ["Trade"], buy: ["Trade", "Buy rice"], arms: ["Trade", "Buy arms"] },
  ...{ loan: ["Trade", "Borrow"], repay: ["Trade", "Repay"] },
  ...{ move: ["Move"], hire: ["Hire"], ninja: ["Hire", "assassinate"], train: ["Train"], assign: ["Assign"] },
  ...{ view: ["View"], vassals: ["View", "Review"], pact: ["Pact"], marry: ["Marry"], bribe: ["Bribe"] },
  ...{ send: ["Send"], grant: ["Grant", "Farming"], rest: ["Rest"], watch: ["Other"], quit: ["Other", "Give up"] },
  war: ["War"],
};

test("every order's form fits, with its preview @server", async ({ page }) => {
  await openWithGoal(page, "rich");
  const { prompt } = await callApi(page, `GET ${gamePath(page)}`);
  expect(new Set([...Object.keys(forms), "pass"])).toEqual(new Set(prompt.menu.map(({ order }) => order)));
  const form = turnPanel(page).locator("form");
  const target = form.locator("select");
  for (const [order, [tile, variant]] of Object.entries(forms)) {
    await page.keyboard.press("Escape");
    await turnPanel(page).locator(".tile", { hasText: tile }).dispatchEvent("click");
    if (variant) await form.locator(".choice", { hasText: variant }).locator("input").dispatchEvent("click");
    if (order === "war")
      await expectFitsPhones(page, "war, before its target", ["[data-actions]", ".game-map", ".tutorial-offer"]);
    if ((await target.count()) > 0)
      await target.selectOption(await target.locator("option:not([disabled])").first().getAttribute("value"));
    await previewShown(page);
    await expectFitsPhones(page, order);
  }

  // Every man with almost no rice brings up the warnings.
  await expect(form.locator("[data-figures] .war-odds")).toBeVisible();
  await form.getByLabel("Men", { exact: true }).fill("300");
  await form.getByLabel("Rice", { exact: true }).fill("2");
  await expect(form).toContainText(/running out of rice.*without a fight/);
  await previewShown(page);
  await expectFitsPhones(page, "a reckless war");
  await form.getByLabel("Men", { exact: true }).fill("40");
  await form.getByLabel("Rice", { exact: true }).fill("40");
  await form.getByLabel("The lord leads").check();
  await expect(form).toContainText("the chance that your lord dies");
  await previewShown(page);
  await expectFitsPhones(page, "a war that risks the lord");
});

test("the lessons, a fief's card, the steward's notes and My realm fit @server", async ({ page }) => {
  await page.goto("./");
  await button(page, /^Start a first game/).click();
  for (const lesson of [1, 2, 3, 4]) {
    await expect(turnPanel(page)).toContainText(`Lesson ${lesson} of 4`);
    await forecastsShown(page);
    await expectFitsPhones(page, `lesson ${lesson}`);
    if (lesson < 4) await waitForMove(page, () => button(turnPanel(page), "Pass").click());
  }

  await openWithGoal(page, "late-50");
  await button(turnPanel(page), "Mino is still to act").click();
  await expectFitsPhones(page, "an own fief's card", [".fief-card", ".commands"]);
  await button(page, "Plan an order").click();
  await expect(turnPanel(page)).toContainText("You are planning");
  await expectFitsPhones(page, "planning");
  await button(page, "Stop planning").click();

  await page.keyboard.press("f");
  await page.getByLabel("The interior is the steward's").click();
  await expect(page.getByLabel("The steward runs Mino")).toBeChecked();
  await expectFitsPhones(page, "My realm", [".steward-duties", "tr:is(:first-child) > :nth-child(-n + 4)"]);
  await expect(page.getByRole("columnheader").nth(1)).toHaveText("Men");
  await page.keyboard.press("Escape");
  await expect(turnPanel(page)).toContainText(/The steward proposes: \w/);
  await expectFitsPhones(page, "the steward's proposal");

  await button(turnPanel(page), "Hida is still to act").click();
  await button(page, "Rally here").click();
  await expect(turnPanel(page)).toHaveAttribute("aria-label", "The turn of Mikawa");
  await forecastsShown(page);
  await expectFitsPhones(page, "the front of a large realm");
  await button(turnPanel(page), "Map").click();
  await expectFitsPhones(page, "the land", ["tr:first-child > :first-child"]);
});

test.describe("online", () => {
  test.use({ command: "serve --imports" });
  test("a turn fits under the table's bar and the reminder to keep the link @server", async ({ page }) => {
    await openImported(page, "late-50");
    const link = await linkOf(page, "Amago");
    await button(page.getByRole("dialog"), "Resume").click();
    await page.goto(link);
    await page.reload();
    await expect(bar(page)).toContainText("It is your turn");
    const withBars = [...parts, ".table-bar", ".link-prompt"];
    await forecastsShown(page);
    await expectFitsPhones(page, "an order", withBars);
    await button(turnPanel(page), "Move").click();
    await turnPanel(page).getByLabel("Target").selectOption({ index: 1 });
    await previewShown(page);
    await expectFitsPhones(page, "a form", withBars);
  });
});
