import {
  bar,
  chat,
  hostPactOffer,
  ise,
  mikawa,
  online,
  openChat,
  openLobby,
  openPlayers,
  owari,
  sendChat,
  takeSeat,
} from "./online";
import { button, chronicle, figure, giveOrder, turnPanel, waitForMove } from "./play";
import { expect } from "./tenka";

online.use({ command: "serve --imports --shortest-clock 1s" });

/** Gives passive answers everywhere, until a page is asked for an order. */
async function passUntil(page, others) {
  await expect(async () => {
    for (const other of [page, ...others]) {
      const passive = button(other, /^(Continue|Finish for me|Refuse|Do not bid)$/);
      if (await passive.isVisible()) await passive.click();
      else if (other !== page && (await button(other, "Pass").isVisible()))
        await waitForMove(other, () => button(other, "Pass").click());
    }
    expect(await button(turnPanel(page), "Pass").isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
}

async function giveUp(page) {
  await button(turnPanel(page), "Other").click();
  await turnPanel(page).getByLabel("Give up").check();
  await waitForMove(page, () => button(turnPanel(page), "Give up for good").click());
}

online("two players bargain and leave, and then everyone sees the replay", async ({ page, openGuestPage }) => {
  const { takeda, uesugi } = await hostPactOffer(page, openGuestPage);
  async function bargain(buyer, seller, tie) {
    await turnPanel(seller).getByLabel("Gold", { exact: true }).fill("12");
    await button(turnPanel(seller), "Ask this price").click();
    await expect(turnPanel(buyer)).toContainText(`asks 12 gold for ${tie}`);
    await waitForMove(buyer, () => button(turnPanel(buyer), "Pay").click());
    expect(await chronicle(seller)).toMatch(tie === "a pact" ? /12 gold for a pact/ : /12 gold.*houses marry/);
  }
  await bargain(takeda, uesugi, "a pact");
  await passUntil(uesugi, [takeda]);
  await button(turnPanel(uesugi), "Marry").click();
  const rival = turnPanel(uesugi).locator("option", { hasText: "Takeda" });
  await turnPanel(uesugi)
    .getByLabel("Target")
    .selectOption(await rival.getAttribute("value"));
  await giveOrder(uesugi);
  await bargain(uesugi, takeda, "a marriage");
  expect(await chronicle(page)).not.toContain("12 gold");

  await passUntil(takeda, [uesugi]);
  await giveUp(takeda);
  await expect(takeda.locator(".ending")).toBeVisible();
  await takeda.keyboard.press("Escape");
  await expect(turnPanel(takeda)).toContainText("You are watching");
  await expect(figure(takeda, "gold")).toHaveCount(0);
  await passUntil(uesugi, []);
  await giveUp(uesugi);
  for (const other of [page, takeda, uesugi]) await expect(other.locator(".ending")).toContainText("Seed");
  await button(page.locator(".ending"), "Timeline").click();
  await expect(page.locator(".timeline-charts")).toContainText("Uesugi");
  await page.keyboard.press("Escape");
  await expect(page.locator(".timeline")).toHaveCount(0);
  expect(await chronicle(page)).toContain("12 gold");
});

/** Makes a page seem to be in the background, and keeps a list of its open notifications. */
function spyOnNotifications() {
  document.hasFocus = () => false;
  window.notes = [];
  window.Notification = class {
    static permission = "granted";
    constructor(title) {
      window.notes.push(title);
    }
    close() {
      window.notes.pop();
    }
  };
}

online(
  "two seats share a screen that is hidden between turns, beside a remote one",
  async ({ page, openGuestPage }) => {
    const guest = await openGuestPage(await openLobby(page));
    await takeSeat(page, "Aki", owari);
    await page.getByText("Add a player at this screen").click();
    await page.getByLabel("Name", { exact: true }).fill("Bo");
    await button(page, "Add").click();
    await expect(page.getByText("Pick a fief on the map for Bo.")).toBeVisible();
    await page.locator(`[data-fief="${mikawa}"]`).dispatchEvent("click");
    await expect(button(page, "Reroll")).toBeVisible();
    await page.getByLabel("Message").fill("Me too");
    await button(chat(page), "Send").click();
    await expect(guest.getByRole("log")).toHaveText("Bo: Me too");
    await takeSeat(guest, "Chiyo", ise);
    await button(page, "Begin the game").click();

    // The hand-over screen hides everything, and each player then reads only his own chat.
    async function reveal(lord) {
      await expect(page.locator(".hand-over")).toContainText(lord);
      await expect(page.locator(".game")).toHaveCount(0);
      await expect(page.locator("body")).not.toContainText("For Bo alone");
      await button(page, /^I am /).click();
      await expect(page.locator(".fief-count")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    }
    await expect(guest.locator(".fief-count")).toBeVisible();
    await sendChat(guest, "For Bo alone", "Bo");
    const bosFirst = (await page.locator(".hand-over").innerText()).includes("Tokugawa");
    await reveal(bosFirst ? "Tokugawa" : "Oda");
    for (const lord of bosFirst ? ["Oda", "Tokugawa"] : ["Tokugawa", "Oda"]) {
      await openPlayers(page);
      await button(page.getByRole("dialog"), new RegExp(`Hand over to ${lord}`)).click();
      await reveal(lord);
      await openChat(page, "Chiyo");
      await expect(page.getByRole("log")).toContainText(lord === "Oda" ? "Nobody has said anything" : "For Bo alone");
      await expect(page.getByLabel("Message")).toHaveValue("");
      await page.getByLabel("Message").fill(`A draft of ${lord}`);
    }
  },
);

online("clocks run out, and a player who is back is notified of his turn", async ({ page, openGuestPage }) => {
  const { takeda, uesugi } = await hostPactOffer(page, openGuestPage);
  await takeda.evaluate(spyOnNotifications);
  // The page offers no clock under a minute.
  const [id, secrets] = await page.evaluate(() => Object.entries(JSON.parse(localStorage["tenka.keyring"]))[0]);
  const setClock = (clock) =>
    page.request.patch(`api/v1/games/${id}/table`, {
      data: { clock },
      headers: { Authorization: `Bearer ${secrets}` },
    });
  await expect(await setClock(1)).toBeOK();
  for (const player of [uesugi, takeda]) await expect(bar(player)).toContainText("A stand-in is playing for you");
  await expect(bar(page).getByRole("timer")).toHaveCount(0);
  await expect(await setClock(0)).toBeOK();

  const notes = () => takeda.evaluate(() => window.notes);
  await button(takeda, "I am back").click();
  await expect(takeda).toHaveTitle(/Your turn/);
  await expect.poll(notes).toEqual(["It is your turn"]);
  await button(uesugi, "I am back").click();
  await passUntil(uesugi, [takeda]);
  await expect(takeda).not.toHaveTitle(/Your turn/);
  await expect.poll(notes).toEqual([]);
});

online("a busy server's forecasts and streams come once it has room", async ({ page, openGuestPage }) => {
  const { uesugi } = await hostPactOffer(page, openGuestPage);
  const refuse = (code) => (route) =>
    route.fulfill({ status: 429, contentType: "application/problem+json", json: { status: 429, code } });
  await uesugi.route("**/outlook?*", refuse("busy"), { times: 1 });
  await uesugi.route("**/stream", refuse("too_many_streams"));
  await uesugi.reload();
  await expect(uesugi.getByText("Too many pages are open")).toBeVisible();
  await uesugi.unroute("**/stream");
  await expect(turnPanel(uesugi)).toContainText(/Next harvest: \d+/);
});
