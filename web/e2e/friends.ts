import { button, skipAnimations } from "./play";
import { expect, test } from "./tenka";

export const [mikawa, ise, owari] = [7, 12, 16];
export const bar = (page) => page.locator(".table-bar");

/** Opens a link in a browser of its own, which shares nothing with the others. */
export const online = test.extend({
  friend: async ({ playwright, launchOptions }, use) => {
    const browsers = [];
    const faults = [];
    await use(async (link) => {
      browsers.push(await playwright.chromium.launch(launchOptions));
      const page = await (await browsers.at(-1).newContext({ reducedMotion: "reduce" })).newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      await skipAnimations(page);
      await page.goto(link);
      return page;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    expect(faults).toEqual([]);
  },
});

export async function openLobby(page, clock) {
  await skipAnimations(page);
  await page.goto("/");
  await page.getByRole("link", { name: /Host a game/ }).click();
  if (clock) await page.getByLabel("Time for a turn").selectOption(clock);
  await button(page, "Open the lobby").click();
  return page.getByLabel(/^Invitation/).inputValue();
}

export async function sit(page, name, fief) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await pick(page, name, fief);
}

async function pick(page, name, fief) {
  await expect(page.getByText(`Pick a fief on the map for ${name}.`)).toBeVisible();
  await page.locator(`[data-fief="${fief}"]`).dispatchEvent("click");
  await expect(button(page, "Reroll")).toBeVisible();
}

export async function say(page, text, to) {
  await button(bar(page), /chat/i).click();
  if (to) await page.getByRole("dialog").getByLabel("To", { exact: true }).selectOption({ label: to });
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").last().click();
  await expect(page.getByRole("log")).toContainText(text);
  await page.keyboard.press("Escape");
}

export async function heard(page, text) {
  await button(bar(page), /chat/i).click();
  await expect(page.getByRole("log")).toContainText(text);
  const log = await page.getByRole("log").innerText();
  await page.keyboard.press("Escape");
  return log;
}
