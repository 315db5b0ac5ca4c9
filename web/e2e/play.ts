import { expect } from "./tenka";

export const turnPanel = (page) => page.locator(".turn-panel");
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const figure = (page, name) => turnPanel(page).locator(`[data-figure=${name}]`);
export const read = async (page, name) => Number.parseInt(await figure(page, name).textContent(), 10);

/** Shows battles and marches without pauses, as a player can choose in the menu. */
export async function skipAnimations(page) {
  await page.addInitScript(() => localStorage.setItem("tenka.pace", '"off"'));
}

/** Does something that makes a move, and waits for the next position. */
export async function waitForMove(page, act) {
  const game = page.locator(".game");
  const revision = await game.getAttribute("data-revision");
  await act();
  await expect(game).not.toHaveAttribute("data-revision", revision);
}

/** Clicks the first fief on the map that the order can go to. */
export async function pickTarget(page, index = 0) {
  const option = turnPanel(page).locator("option:not([disabled])").nth(index);
  const fief = await option.getAttribute("value");
  await page.locator(`[data-fief="${fief}"]`).dispatchEvent("click");
  await expect(turnPanel(page).getByLabel("Target")).toHaveValue(fief);
}

export const giveOrder = (page) => waitForMove(page, () => button(turnPanel(page), "Give the order").click());

/** Marches with so many men, or else with all, and with the most rice. */
export async function declareWar(page, { men, lead } = {}) {
  await button(turnPanel(page), "War").click();
  await pickTarget(page);
  if (men) await turnPanel(page).getByLabel("Men", { exact: true }).fill(String(men));
  else await button(turnPanel(page), "Most").first().click();
  await button(turnPanel(page), "Most").last().click();
  if (lead) await turnPanel(page).getByLabel("The lord leads").check();
  await button(turnPanel(page), "March").click();
}

/** Every line of the chronicle. */
export async function chronicle(page) {
  await page.keyboard.press("c");
  const dialog = page.getByRole("dialog", { name: "Chronicle" });
  await button(dialog, "Everything").press("Enter");
  await expect(dialog.getByRole("listitem").first()).toBeVisible();
  const text = await dialog.innerText();
  await page.keyboard.press("Escape");
  return text;
}
