import { join } from "node:path";
import { button, skipAnimations } from "./play";
import { expect, skipScenes, test } from "./tenka";

export const [mikawa, ise, owari] = [7, 12, 16];
export const bar = (page) => page.locator(".table-bar");

/** Opens a link in a browser of its own, which shares nothing with the others. */
export const online = test.extend({
  openGuestPage: async ({ playwright, launchOptions, showsScenes }, use) => {
    const browsers = [];
    const errors = [];
    await use(async (link) => {
      browsers.push(await playwright.chromium.launch(launchOptions));
      const page = await (await browsers.at(-1).newContext({ reducedMotion: "reduce" })).newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      await skipAnimations(page);
      if (!showsScenes) await skipScenes(page);
      await page.goto(link);
      return page;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    expect(errors).toEqual([]);
  },
});

export async function openLobby(page, clock) {
  await skipAnimations(page);
  await page.goto("./");
  await page.getByRole("link", { name: /Host a game/ }).click();
  if (clock) await page.getByLabel("Time for a turn").selectOption(clock);
  await button(page, "Open the lobby").click();
  return page.getByLabel(/^Invitation/).inputValue();
}

export async function takeSeat(page, name, fief) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await pick(page, name, fief);
}

async function pick(page, name, fief) {
  await expect(page.getByText(`Pick a fief on the map for ${name}.`)).toBeVisible();
  await page.locator(`[data-fief="${fief}"]`).dispatchEvent("click");
  await expect(button(page, "Reroll")).toBeVisible();
}

export const chat = (page) => page.getByRole("region", { name: "Chat" });

export async function openChat(page, thread = "Everyone") {
  // The lobby's chat can still be showing, and closes as the game begins.
  await expect(async () => {
    if (!(await chat(page).isVisible())) await button(bar(page), /^Chat/).click({ timeout: 5000 });
    await chat(page).getByRole("button").filter({ hasText: thread }).click({ timeout: 5000 });
  }).toPass();
}

export async function sendChat(page, text, to) {
  await openChat(page, to);
  await page.getByLabel("Message").fill(text);
  await button(chat(page), "Send").click();
  await expect(page.getByRole("log")).toContainText(text);
  await page.keyboard.press("Escape");
}

export async function readChat(page, text, from) {
  await openChat(page, from);
  await expect(page.getByRole("log")).toContainText(text);
  const log = await page.getByRole("log").innerText();
  await page.keyboard.press("Escape");
  return log;
}

export const openPlayers = (page) => button(bar(page), "Players").click();

/** Hosts a file of the positions folder, and opens the host's controls. It needs --imports. */
export async function openImported(page, name) {
  await skipAnimations(page);
  await page.goto("./#/new");
  await page.getByLabel("Or go on from").setInputFiles(join(import.meta.dirname, "positions", `${name}.tenka`));
  await button(page, "Open the lobby").click();
  await openPlayers(page);
  await page.getByText("The host's controls").click();
}

export async function linkOf(page, name) {
  await button(page, `New link for ${name}`).click();
  return page.getByLabel(`The new link of ${name}`).inputValue();
}

/** Hosts a game in which Takeda has asked Uesugi for a pact. The host only watches. */
export async function hostPactOffer(page, openGuestPage) {
  await openImported(page, "prompts/price");
  const takeda = await openGuestPage(await linkOf(page, "Takeda"));
  const uesugi = await openGuestPage(await linkOf(page, "Uesugi"));
  await button(page.getByRole("dialog"), "Resume").click();
  await page.keyboard.press("Escape");
  await expect(bar(uesugi)).toContainText("It is your turn");
  return { takeda, uesugi };
}
