import { answered, callApi, gamePath, holdRequests } from "./api";
import { button, chronicle, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, openPosition, test } from "./tenka";

test.beforeEach(({ page }) => skipAnimations(page));

const realm = (page) => page.getByRole("dialog", { name: "My realm" });
const box = (page, fief) => realm(page).getByLabel(`The steward runs ${fief}`);

async function passUntil(page, fief) {
  while ((await turnPanel(page).getAttribute("aria-label")) !== `The turn of ${fief}`) {
    await waitForMove(page, () => button(turnPanel(page), "Pass").click());
  }
}

test("undo takes the steward's conquest from him, and a refused box shows the server's state", async ({
  page,
  tenka,
}) => {
  await openPosition(page, "ten-fiefs");
  await button(page, "My realm").click();
  await answered(page, "/steward", () => box(page, "Hida").click());
  await page.keyboard.press("Escape");
  while (!(await page.locator(".fief-count").innerText()).startsWith("11")) {
    await waitForMove(page, () => button(turnPanel(page), "Go ahead").click());
  }
  await button(page, "My realm").click();
  await expect(box(page, "Shinano")).toBeChecked();
  await page.keyboard.press("Escape");
  expect(await chronicle(page)).toContain("Hida, by the steward: War → Shinano.");

  await waitForMove(page, () => button(page, "Undo").click());
  await button(page, "My realm").click();
  if (!tenka.isSite) {
    await page.route("**/steward?*", (route) => route.abort(), { times: 1 });
    await box(page, "Hida").click();
    await expect(page.getByText(/Tenka is not answering/)).toBeVisible();
    await expect(box(page, "Hida")).toBeChecked();
    // The server is there, so the notice goes by itself.
    await expect(page.getByText(/Tenka is not answering/)).toBeHidden();
  }

  await answered(page, "/steward", () => box(page, "Hida").click());
  await expect(box(page, "Hida")).not.toBeChecked();
  expect(await callApi(page, `GET ${gamePath(page)}/steward`)).toEqual({ fiefs: [] });
});

test("a standing Move stops before it empties Hida, and another order waits for the steward", async ({ page }) => {
  await openPosition(page, "ten-fiefs");
  await passUntil(page, "Hida");
  await button(turnPanel(page), "Move").click();
  await turnPanel(page).getByLabel("Target").selectOption("4");
  await turnPanel(page).getByLabel("Men", { exact: true }).fill("100");
  await turnPanel(page).getByLabel("Every season").check();
  await waitForMove(page, () => button(turnPanel(page), "Give the order").click());

  await button(page, "My realm").click();
  await box(page, "Hida").click();
  await expect(realm(page)).toContainText(/Move.*\(on hold for the steward\)/);
  await box(page, "Hida").click();
  await expect(realm(page)).not.toContainText("on hold");
  await expect(realm(page)).toContainText(/Move.*Echizen/);
  await page.keyboard.press("Escape");

  // The key for the rest of the season also works in its last fief.
  while (!(await page.locator(".news-summary").innerText()).includes("The standing order of Hida stops")) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/1560/);
    await waitForMove(page, () => page.keyboard.press(">"));
  }
  const { view } = await callApi(page, `GET ${gamePath(page)}`);
  expect(view.fiefs[5]).toMatchObject({ mine: true });
  expect(view.fiefs[5].values.men).toBeGreaterThan(0);
});

test("the steward asks before his first war, and Escape stops him while a card is open", async ({ page }) => {
  await openPosition(page, "last-war");
  await button(page, "My realm").click();
  await page.getByLabel("He asks before a war").click();
  await answered(page, "/moves", () => button(page, "Let him finish the campaign").click());
  await expect(turnPanel(page)).toContainText(/The steward proposes: (War|Assassinate)/);
  const events = JSON.stringify(await callApi(page, `GET ${gamePath(page)}/events?only=ordered`));
  expect(events).not.toMatch(/"war"|"assassinate"/);

  await openPosition(page, "late-50");
  await page.locator('[data-fief="0"]').dispatchEvent("click");
  await expect(page.locator(".fief-card")).toBeVisible();
  const moves = await holdRequests(page, /\/moves/);
  await button(page, "My realm").click();
  await button(page, "Let him finish the campaign").click();
  await moves.arrived();
  await page.keyboard.press("Escape");
  await expect(page.getByText("The steward is at work")).toBeHidden();
  await waitForMove(page, moves.releaseFirst);
  await expect(turnPanel(page)).toContainText("The steward proposes");
});

test("at one screen, a player takes his only fief back", async ({ page }) => {
  await openPosition(page, "prompts/price");
  const reveal = () => button(page, /^I am /).click();
  await reveal();
  await button(page, "My realm").click();
  await answered(page, "/steward", () => box(page, "Echigo").click());
  await page.keyboard.press("Escape");
  await waitForMove(page, () => button(turnPanel(page), /^Refuse/).click());
  await button(turnPanel(page), /^Hand over to Takeda/).click();
  await reveal();

  await expect(turnPanel(page)).toContainText("The steward plays for Uesugi Kenshin.");
  await button(turnPanel(page), "Hand over to Uesugi Kenshin").click();
  await reveal();
  await button(turnPanel(page), "Take the realm back").click();
  await expect(turnPanel(page)).not.toContainText("Your steward runs all");
  expect(await callApi(page, `GET ${gamePath(page)}/steward?seat=1`)).toEqual({ fiefs: [] });
});

test("at one screen, a player who is out gets his ending while the other plays on", async ({ page }) => {
  await openPosition(page, "prompts/price");
  await button(page, /^I am Uesugi/).click();
  await waitForMove(page, () => button(turnPanel(page), /^Refuse/).click());
  await button(turnPanel(page), "Other").click();
  await turnPanel(page).getByLabel("Give up").check();
  await waitForMove(page, () => turnPanel(page).locator(".order-buttons .danger").click());
  await expect(page.getByRole("dialog").locator(".ending")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(turnPanel(page)).toContainText("You are out of the game.");
});
