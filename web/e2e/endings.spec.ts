import { mikawa, online, openLobby, owari, takeSeat } from "./online";
import { button, turnPanel } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect } from "./tenka";

online.use({ command: "serve" });

/** Waits for one of some players to be asked for an order, and has him give up. Returns his page. */
async function oneGivesUp(pages) {
  let asked = null;
  await expect(async () => {
    for (const page of pages) {
      const passive = button(page, /^(Continue|Finish for me|Refuse|Do not bid|Fight)$/);
      if (await passive.isVisible()) await passive.click();
      if (await button(turnPanel(page), "Other").isVisible()) asked = page;
    }
    expect(asked).not.toBeNull();
  }).toPass();
  await button(turnPanel(asked), "Other").click();
  await turnPanel(asked).getByLabel("Give up").check();
  await button(turnPanel(asked), "Give up for good").click();
  return asked;
}

online(
  "a player who is out has an ending at once, and a spectator has no house to lose",
  async ({ page, openGuestPage }) => {
    const invitation = await openLobby(page);
    const [guest, spectator] = [await openGuestPage(invitation), await openGuestPage(invitation)];
    await takeSeat(page, "Aki", owari);
    await takeSeat(guest, "Bo", mikawa);
    await button(guest, "I am ready").click();
    await button(page, "Begin the game").click();

    const first = await oneGivesUp([page, guest]);
    const early = first.getByRole("dialog", { name: "Your house has fallen" });
    await expect(early).toContainText(`${first === page ? "Oda Nobunaga" : "Tokugawa Ieyasu"} laid down his rule`);
    await expect(early).toContainText("The others play on.");
    await expect(early).not.toContainText(/Seed|Export/);
    await expectFitsAndAccessible(first);

    await oneGivesUp([first === page ? guest : page]);
    await expect(early).toContainText("Seed");
    const watched = spectator.getByRole("dialog", { name: "The chronicle ends here" });
    await expect(watched).toContainText("Oda Nobunaga laid down his rule");
    await expect(watched).toContainText("Tokugawa Ieyasu laid down his rule");
  },
);
