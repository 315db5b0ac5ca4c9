import { bar, ise, mikawa, online, openLobby, openPlayers, owari, readChat, sendChat, takeSeat } from "./online";
import { button, chronicle, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible } from "./tenka";

online.use({ command: "serve" });

const orders = (page) => page.locator(".unit-orders");
const cells = (page) =>
  page
    .locator("[data-cell]")
    .evaluateAll((all) =>
      all.map((cell) => cell.ariaLabel.replace(/, (move here|deploy here|attack at|March to).*/, "")),
    );

/** Has whoever is asked give a passive answer, until one can attack another. Returns the two. */
async function playUntilWar(pages, lords) {
  for (;;) {
    for (const page of pages) {
      const passive = button(page, /^(Continue|Finish for me|Refuse|Do not bid|Fight)$/);
      if (await passive.isVisible()) await passive.click();
      if (!(await button(turnPanel(page), "War").isVisible())) continue;
      await button(turnPanel(page), "War").click({ force: true });
      const targets = await turnPanel(page).locator("option").allInnerTexts();
      const rival = lords.findIndex((lord) => targets.some((target) => target.includes(lord)));
      if (rival >= 0) {
        await turnPanel(page)
          .getByLabel("Target")
          .selectOption({ label: targets.find((target) => target.includes(lords[rival])) });
        await button(turnPanel(page), "March").click();
        return [page, pages[rival]];
      }
      await page.keyboard.press("Escape");
      await waitForMove(page, () => page.keyboard.press("."));
    }
  }
}

online(
  "three browsers play: a lobby, chat, a battle, a lost connection and a restart",
  async ({ page, openGuestPage, tenka }) => {
    const invitation = await openLobby(page);
    const pages = [page, await openGuestPage(invitation), await openGuestPage(invitation)];
    const names = ["Aki", "<i>Bo</i>", "千代"];
    for (const [i, fief] of [owari, mikawa, ise].entries()) await takeSeat(pages[i], names[i], fief);
    expect(pages[1].url()).not.toContain(invitation.split("/").at(-1));
    await button(pages[1], "I am ready").click();
    await expect(page.getByRole("listitem").filter({ hasText: names[1] })).toContainText("ready");
    await expectAccessible(page);
    await button(page, "Begin the game").click();
    // The lobby has a chat too, which goes when the game opens.
    for (const player of pages) await expect(bar(player)).toBeVisible();

    await sendChat(page, "<b>To all</b>");
    await sendChat(page, "Between us", names[1]);
    await readChat(pages[1], "Between us", names[0]);
    expect(await readChat(pages[2], "<b>To all</b>")).not.toContain("Between us");

    const [attacker, defender] = await playUntilWar(pages, ["Oda", "Tokugawa", "Kitabatake"]);
    const third = pages.find((other) => other !== attacker && other !== defender);
    await expect(defender).toHaveTitle(/Your turn/);
    await expect(bar(third)).toContainText(`Waiting for ${names[pages.indexOf(defender)]}`);
    await expect(third.locator(".battle")).toHaveCount(0);
    await expect(third.locator(".news-summary")).toContainText(/invades .* and is fighting .* now/);
    await button(defender, "Deploy for me").click();

    // The defender's line drops while the attacker deploys and talks.
    await expect(orders(attacker)).toContainText("place Command 1");
    await defender.context().setOffline(true);
    await button(attacker, "Deploy for me").click();
    await sendChat(attacker, "Are you there?");
    await defender.context().setOffline(false);
    await expect(orders(defender)).toContainText("orders for Command 1");
    expect((await readChat(defender, "Are you there?")).match(/Are you there/g)).toHaveLength(1);
    expect(await cells(defender)).toEqual(await cells(attacker));

    await tenka.kill();
    await expect(third.getByText(/The connection is lost/)).toBeVisible();
    await tenka.start();
    for (const other of pages) await expect(other.getByText(/The connection is lost/)).toBeHidden();
    await button(defender, "Finish for me").click();
    await expect(orders(attacker)).toContainText("orders for");
    await button(attacker, "Finish for me").click();
    const headlines = [attacker, defender].map((side) => side.locator(".battle-result h2").innerText());
    expect((await Promise.all(headlines)).sort()).toEqual(["Defeat", "Victory"]);
    await expect(third.locator(".news-summary")).not.toContainText(/is fighting/);
    expect(await chronicle(third)).toMatch(/takes|holds/);
  },
);

online("a plan, a stand-in, a pause, a spectator and a reissued link", async ({ page, openGuestPage }) => {
  const invitation = await openLobby(page, "300");
  const guest = await openGuestPage(invitation);
  await takeSeat(page, "Aki", owari);
  await takeSeat(guest, "Bo", ise);
  await button(page, "Begin the game").click();

  await expect(bar(page).getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  const hostFirst = (await bar(page).innerText()).includes("It is your turn");
  const [first, second] = hostFirst ? [page, guest] : [guest, page];
  await button(second, /^Plan for /).click();
  await button(turnPanel(second), "Grow").click();
  await turnPanel(second).getByLabel("Gold", { exact: true }).fill("7");
  await expect(turnPanel(second).getByRole("row", { name: /^Output/ })).toBeVisible();
  await button(second, "Plan this order").click();
  await expect(turnPanel(second)).toContainText("Grow, Gold 7");
  await expectAccessible(second);

  await openPlayers(page);
  await expectAccessible(page);
  await button(page, "Pause").click();
  await expect(bar(guest)).toContainText("paused");
  await button(page.getByRole("dialog"), "Resume").click();
  await page.keyboard.press("Escape");
  await expect(bar(first)).toContainText("It is your turn");

  await openPlayers(first);
  await waitForMove(second, () => button(first, "Leave my seat to a stand-in").click());
  await first.keyboard.press("Escape");
  expect(await chronicle(second)).toMatch(/Grow\. Gold \d+ → \d+|The plan for \w+.* is dropped/);
  expect(await chronicle(first)).toMatch(/, by your stand-in: /);
  await button(first, "I am back").click();
  await expect(bar(first)).not.toContainText("stand-in");

  await openPlayers(page);
  await page.getByText("The host's controls").click();
  await button(page, "New link for Bo").click();
  await button(page, "Replace it").click();
  const reissued = await page.getByLabel(/^The new link of Bo/).inputValue();
  // The guest's browser still holds the invitation, and so becomes a spectator.
  await expect(guest.locator(".fief-count")).toHaveCount(0);
  await expect(guest.locator("[data-figure]")).toHaveCount(0);
  await expect(guest.getByText(/The host has replaced the link of Bo/)).toBeVisible();
  await guest.goto(reissued);
  await expect(guest.locator(".fief-count")).toBeVisible();
  await expect(guest.getByText(/The host has replaced/)).toBeHidden();
});
