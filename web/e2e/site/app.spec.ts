import { button, declareWar, skipAnimations, turnPanel, waitForMove } from "../play";
import { expectFitsAndAccessible } from "../screens";
import { expect, openPosition, test } from "../tenka";

const hasOfflineCopy = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the start page appears before the engine, shows its progress, and can try again", async ({ page, tenka }) => {
  const { send } = tenka;
  let cutOff = null;
  tenka.send = (response, content, name) => {
    if (!name.includes("engine-")) return send(response, content);
    expect(content.length).toBeLessThanOrEqual(4_000_000);
    response.write(content.subarray(0, content.length / 2));
    cutOff = () => response.destroy();
  };
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Tenka" })).toBeVisible();
  await expect(page.getByText("Loading the game… 50%")).toBeVisible();
  await expectFitsAndAccessible(page);
  tenka.send = send;
  cutOff();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Try again").click();
  await expect(button(page, /^New game/)).toBeVisible();
  await expect(page.getByRole("link", { name: "Lab" })).toBeVisible();
});

test.describe("as an app", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ page }) => skipAnimations(page));

  test("it has its icon, and works with no network", async ({ page, context, tenka }) => {
    await openPosition(page, "ten-fiefs");
    await hasOfflineCopy(page);
    const { url, data, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([url, errors]).toEqual([`${tenka.url}manifest.json`, []]);
    await tenka.kill();

    await page.goto("./?from=a-friend");
    for (const { src, sizes } of JSON.parse(data).icons) {
      const measure = async (src) =>
        createImageBitmap(await (await fetch(src)).blob()).then((icon) => `${icon.width}x${icon.height}`);
      expect(await page.evaluate(measure, src)).toBe(sizes);
    }
    await button(page, /^Continue/).click();
    await waitForMove(page, () => button(turnPanel(page), "Pass").click());
    await button(page, "Rule book").click();
    await expect(page.getByRole("searchbox")).toBeVisible();
  });

  test("a new version waits for the battle and for the player, and keeps the game", async ({
    page,
    context,
    tenka,
  }) => {
    await openPosition(page, "rich");
    await hasOfflineCopy(page);
    await declareWar(page);
    const { read } = tenka;
    const changes = {
      "index.html": ["<body>", "<body data-new>"],
      "offline-files.js": ['"index.html", revision: "', '"index.html", revision: "new'],
    };
    tenka.read = async (name) => (changes[name] ? String(await read(name)).replace(...changes[name]) : read(name));
    const other = await context.newPage();
    await other.goto("./");
    await expect(other.getByText("A new version")).toBeVisible();
    await expect(other.locator("[data-new]")).toHaveCount(0);
    await button(other, "Update").click();
    await expect(other.locator("[data-new]")).toBeVisible();
    await expect(other.getByRole("listitem")).toHaveCount(1);

    await waitForMove(page, () => page.locator("[data-option=deploy]").last().click());
    await expect(page.getByText("A new version")).toBeHidden();
    await button(page, "Finish for me").click();
    await button(page.locator(".battle-result"), "Continue").click();
    await expect(page.locator("[data-new]")).toHaveCount(0);
    const revision = await page.locator(".game").getAttribute("data-revision");
    await button(page, "Update").click();
    await expect(page.locator("[data-new] .game")).toHaveAttribute("data-revision", revision);
  });
});

test.describe("on a friend's server", () => {
  test.use({ onSite: false, command: "serve" });

  test("the solo game asks nothing of the server but files", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: /Play on your own/ }).click();
    await page.waitForURL(/solo\/$/);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.locator("input[type=file]").setInputFiles("e2e/positions/ten-fiefs.tenka");
    await waitForMove(page, () => button(turnPanel(page), "Pass").click());
    expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
  });
});
