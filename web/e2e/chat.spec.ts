import { bar, chat, hostPactOffer, online, openChat, openPlayers, sendChat } from "./online";
import { button, declareWar, turnPanel, waitForMove } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect } from "./tenka";

online.use({ command: "serve --imports" });

online(
  "each correspondent has a thread and a draft, and what was missed is flagged",
  async ({ page, openGuestPage }) => {
    const { takeda, uesugi } = await hostPactOffer(page, openGuestPage);
    const box = takeda.getByLabel("Message");
    await openChat(takeda);
    await box.fill("For all");
    await openChat(takeda, "Uesugi");
    await expect(box).toHaveValue("");
    await expectFitsAndAccessible(takeda);

    const address = uesugi.url();
    await uesugi.goto(new URL("#/", address).href);
    const held = [];
    await takeda.route("**/chat?*", (route) => held.push(route), { times: 1 });
    await box.fill("One");
    await box.press("Enter");
    await box.pressSequentially("Two");
    await held[0].continue();
    await expect(takeda.getByRole("log")).toHaveText("Takeda: One");
    await expect(box).toHaveValue("Two");

    await takeda.reload();
    await button(bar(takeda), /^Chat/).click();
    await expect(box).toHaveValue("Two");
    await expect(box).toHaveAttribute("placeholder", "To Uesugi alone");
    await box.press("Enter");
    await expect(takeda.getByRole("log")).toContainText("Two");
    await openChat(takeda);
    await expect(box).toHaveValue("For all");

    await uesugi.goto(address);
    await expect(bar(uesugi)).toContainText("Chat: 2 new");
    await openChat(uesugi, "Takeda");
    await expect(uesugi.getByRole("log")).toContainText("Two");
    // The game is played with the chat open.
    await waitForMove(uesugi, () => button(turnPanel(uesugi), "Refuse").click());
    await expect(chat(uesugi)).toBeVisible();
    await uesugi.reload();
    await expect(button(bar(uesugi), "Chat")).toBeVisible();
    await sendChat(uesugi, "Good day");
    await expect(bar(page)).toContainText(/Uesugi: Good day.*Chat: 1 new/);
  },
);

online(
  "a pause's notice ends with it, watching is told to all, and a result holds no one",
  async ({ page, openGuestPage }) => {
    const { takeda, uesugi } = await hostPactOffer(page, openGuestPage);
    await openPlayers(page);
    await expect(page.getByRole("dialog")).toContainText("Watch battles: off");
    await button(page, "Pause").click();
    await expect(bar(uesugi)).toContainText("paused");
    await button(turnPanel(uesugi), "Refuse").click();
    await expect(uesugi.getByText(/^The game is paused/)).toBeVisible();
    await button(page.getByRole("dialog"), "Resume").click();
    await expect(uesugi.getByText(/^The game is paused/)).toBeHidden();
    await waitForMove(uesugi, () => button(turnPanel(uesugi), "Refuse").click());

    await button(turnPanel(uesugi), "Other").click();
    await waitForMove(uesugi, () => turnPanel(uesugi).locator(".order-buttons .primary").click());
    await expect(page.getByRole("dialog")).toContainText("Watch battles: on");
    await expect(takeda.locator(".news-summary")).toContainText("Uesugi Kenshin switches Watch battles on");

    await declareWar(uesugi, { men: 10 });
    await button(uesugi, "Finish for me").click();
    await expect(uesugi.locator(".battle-result")).toBeVisible();
    await openPlayers(uesugi);
    await button(uesugi, "Leave my seat to a stand-in").click();
    await expect(seatOf(page, "Uesugi")).toContainText("stand-in");
  },
);

const seatOf = (page, name) => page.getByRole("dialog").getByRole("listitem").filter({ hasText: name });
