import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { systemChromium } from "../scripts/chromium";
import { openLobby, owari, takeSeat } from "./online";
import { button } from "./play";
import { test as base, expect } from "./tenka";

/** The server is allowed a port of this test's own as a push service. The Go tests check what it sends to one. */
const test = base.extend({
  pushHost: async ({ browserName: _ }, use) => {
    const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(listener, "listening");
    await use(`127.0.0.1:${listener.address().port}`);
    listener.close();
  },
  command: ({ pushHost }, use) => use(`serve --push-service ${pushHost}`),
});

test.use({ permissions: ["notifications"] });

/** Replaces the browser's subscriptions, so that it contacts no push service. */
function fakePushManager({ endpoint, keys }) {
  const bytesOf = (text) =>
    Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  PushManager.prototype.getSubscription = async () =>
    localStorage.serverKey && {
      endpoint: localStorage.endpoint ?? endpoint,
      options: { applicationServerKey: bytesOf(localStorage.serverKey).buffer },
      getKey: (name) => bytesOf(keys[name]).buffer,
    };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    if (localStorage.noPushService) throw new DOMException("push service error", "AbortError");
    localStorage.serverKey = applicationServerKey;
    return this.getSubscription();
  };
}

/** Makes the browser seem not to have asked for permission until the page requests it. */
function askForPermission() {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
}

/** Keeps a worker's notifications in a list. The headless shell has nowhere to show them, unlike a whole Chromium. */
function fakeNotifications() {
  const shown = new Set();
  registration.getNotifications = async () => [...shown];
  registration.showNotification = async (title, options) => {
    const note = { title, ...options, close: () => shown.delete(note) };
    shown.add(note);
  };
}

test("a push is shown with the tab closed, in the player's language", async ({ page, context, tenka, pushHost }) => {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const subscription = { endpoint: `https://${pushHost}/device`, keys };
  await context.addInitScript(fakePushManager, subscription);
  await context.addInitScript(askForPermission);
  await openLobby(page);
  await takeSeat(page, "Aki", owari);
  const game = page.url().split("/").at(-1);
  const requestTo = (route) => page.waitForRequest(`**/${route}`).then((request) => request.postDataJSON());

  await test.step("without a push service, or with one that is not allowed, it says that the tab must stay open", async () => {
    await page.evaluate(() => (localStorage.noPushService = "yes"));
    await button(page, "Notify me of my turn").click();
    await expect(page.getByText("only while this tab is open, since")).toBeVisible();
    await button(page, "Stop notifying me").click();
    await page.evaluate(() => Object.assign(localStorage, { noPushService: "", endpoint: "https://push.invalid/a" }));
    await button(page, "Notify me of my turn").click();
    await expect(page.getByText("your browser's push service, push.invalid")).toBeVisible();
    await page.evaluate(() => localStorage.removeItem("endpoint"));
  });

  await test.step("it is turned off and on, and renewed by a visit", async () => {
    const [ended] = await Promise.all([requestTo("unsubscribe"), button(page, "Stop notifying me").click()]);
    expect(ended).toEqual({ endpoint: subscription.endpoint });
    await button(page, "Notify me of my turn").click();
    await expect(page.getByText("even with this tab closed")).toBeVisible();
    await page.evaluate(() => (localStorage["tenka.language"] = '"ja"'));
    const [renewed] = await Promise.all([requestTo("subscribe"), page.reload()]);
    expect(renewed).toEqual(subscription);
  });

  const worker = context.serviceWorkers().at(-1);
  if (systemChromium().executablePath.includes("headless-shell")) await worker.evaluate(fakeNotifications);
  const blank = await context.newPage();
  await page.close();
  const devtools = await context.newCDPSession(blank);
  const [[{ registrations }]] = await Promise.all([
    once(devtools, "ServiceWorker.workerRegistrationUpdated"),
    devtools.send("ServiceWorker.enable"),
  ]);
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: new URL(tenka.url).origin,
    registrationId: registrations[0].registrationId,
    data: JSON.stringify({ event: "turn", game, name: "Friday", seat: 0, player: "Aki" }),
  });
  const shown = () =>
    worker.evaluate(async () => (await registration.getNotifications()).map(({ title, body }) => [title, body]));
  await expect.poll(shown).toEqual([["あなたの番です", "Friday"]]);

  // Only a real tap may open a window, so the test opens the address that the worker asks for.
  const address = await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((resolve) => {
      clients.openWindow = resolve;
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
    });
  });
  await expect.poll(shown).toEqual([]);
  await blank.goto(address);
  await expect(blank.getByText("Aki").first()).toBeVisible();
});

test("an installed app, which has no address bar, opens a pasted link", async ({ page }) => {
  const invitation = await openLobby(page);
  await page.addInitScript(() => {
    localStorage.removeItem("tenka.keyring");
    const original = matchMedia;
    window.matchMedia = (query) => original(query.replace("standalone", "browser"));
  });
  await page.goto("/");
  const box = page.getByLabel("Paste a game's link");
  await box.fill("#/join/");
  await box.press("Enter");
  await expect(page.getByText("That is not the link of a game")).toBeVisible();
  await box.fill(` ${invitation} `);
  await box.press("Enter");
  await expect(button(page, "Take a seat")).toBeVisible();
});
