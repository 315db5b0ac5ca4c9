import { once } from "node:events";
import { createServer, request } from "node:http";
import { bar, chat, ise, online, openLobby, openPlayers, owari, readChat, sendChat, takeSeat } from "./online";
import { button } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { expect } from "./tenka";

online.use({ command: "serve" });

const seats = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

online(
  "a seat outlasts a lost reply, freeing asks first, and one link moves a host",
  async ({ page, openGuestPage }) => {
    await page.goto("./#/new");
    await page.getByLabel("Highest total").fill("400");
    await button(page, "Open the lobby").click();
    const guest = await openGuestPage(await page.getByLabel(/^Invitation/).inputValue());

    await guest.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await guest.getByLabel("Your name").fill("Bo");
    await button(guest, "Take a seat").click();
    await expect(guest.getByText("Pick a fief on the map for Bo.")).toBeVisible();

    await takeSeat(page, "Aki", owari);
    await expect(page.locator(".setup-roll input")).toHaveValue("400");
    await button(page, "Free the seat of Bo").dblclick();
    await button(page, "Free the seat").dblclick();
    await expect(guest.getByText("The seat of Bo has been freed.")).toBeVisible();
    await expect(seats(page)).toHaveText([/Aki/]);

    await button(page, "Show my link").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
    await expectFitsAndAccessible(page);
    const phone = await openGuestPage(await dialog.getByRole("textbox").inputValue());
    await page.keyboard.press("Escape");
    await page.reload();
    for (const device of [page, phone]) {
      await expect(button(device, "Reroll")).toBeVisible();
      await expect(button(device, "Show my link")).toBeHidden();
    }
    await button(phone, "Begin the game").click();
    await expect(phone.locator(".fief-count")).toBeVisible();

    await openPlayers(phone);
    await button(phone, "Pause").click();
    await page.goto("./#/");
    await expect(page.getByRole("region", { name: "My games" })).toContainText("Paused");
  },
);

/** A tunnel that passes a response on only when it has ended, which an event stream never does. */
async function bufferingTunnel(target) {
  const tunnel = createServer((from, to) => {
    const onward = request(new URL(from.url, target), { method: from.method, headers: from.headers }, (reply) =>
      reply.toArray().then(
        (chunks) => to.writeHead(reply.statusCode, reply.headers).end(Buffer.concat(chunks)),
        () => to.destroy(),
      ),
    );
    onward.on("error", () => to.destroy());
    to.on("close", () => onward.destroy());
    from.pipe(onward);
  });
  await once(tunnel.listen(0, "127.0.0.1"), "listening");
  return tunnel.unref();
}

online("a game is played through a tunnel that holds the stream back", async ({ page, openGuestPage, tenka }) => {
  const tunnel = await bufferingTunnel(tenka.url);
  const invitation = await openLobby(page);
  const guest = await openGuestPage(invitation.replace(tenka.address, `127.0.0.1:${tunnel.address().port}`));
  await takeSeat(guest, "Bo", ise);
  await takeSeat(page, "Aki", owari);
  await button(page, "Begin the game").click();
  await expect(bar(guest)).toContainText(/It is your turn|Waiting for Aki/);
  await expect(bar(page)).toBeVisible();
  await sendChat(page, "Can you hear me?", "Bo");
  await readChat(guest, "Can you hear me?", "Aki");
  await sendChat(guest, "Yes");
  await expect(chat(guest)).toBeHidden();

  await openPlayers(page);
  await page.getByText("The host's controls").click();
  await button(page, "Delete the game").click();
  await button(page, "Delete it for good").click();
  await expect(guest.getByText(/This link does not open a game/)).toBeVisible();
  tunnel.close();
});
