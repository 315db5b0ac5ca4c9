import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { callApi, gamePath, watchRequests } from "./api";
import { button, skipAnimations } from "./play";
import { expectFitsAndAccessible } from "./screens";
import { binary, expect, test } from "./tenka";

const openShare = async (page) => {
  await button(page, "Menu").click();
  await button(page, "Challenge a friend").click();
  return page.getByRole("dialog", { name: "Challenge a friend" });
};

/** What a player would compare with a friend: his lord and his fief's figures. */
const startOf = async (page) => JSON.stringify((await callApi(page, `GET ${gamePath(page)}`)).view);

async function resign(page) {
  const { revision } = await callApi(page, `GET ${gamePath(page)}`);
  await callApi(page, `POST ${gamePath(page)}/moves`, { revision, answer: { prompt: "order", order: "quit" } });
  await page.reload();
}

test("a typed seed rolls one lord, and the game's link starts it once, even in a friend's browser", async ({
  page,
  browser,
  onSite,
}) => {
  const rollWithSeed = async () => {
    await page.goto("./#/new");
    await page.reload();
    await page.getByLabel("Seed").fill("1560");
    await button(page, "Choose your house").click();
    await page
      .getByRole("button", { name: /^Owari/ })
      .first()
      .press("Enter");
    await expect(page.locator(".setup-abilities .total")).toContainText(/\d/);
    return page.locator(".setup-abilities").textContent();
  };
  expect(await rollWithSeed()).toBe(await rollWithSeed());
  await button(page, /^Begin/).click();
  const share = await openShare(page);
  const link = await share.getByLabel("Link", { exact: true }).inputValue();
  await expect(share.getByText("opens only on this computer")).toHaveCount(onSite ? 0 : 1);
  await expectFitsAndAccessible(page);

  const friend = await (await browser.newContext()).newPage();
  await friend.addInitScript(watchRequests);
  for (const _ of ["once", "twice"]) {
    await friend.goto(link);
    await friend.waitForURL(/#\/game\//);
  }
  expect(await startOf(friend)).toBe(await startOf(page));
  expect(await callApi(friend, "GET /games")).toHaveLength(1);
  await friend.context().close();
});

test("a damaged code is refused, and the daily challenge is pasted, lost, shared and watched", async ({ page }) => {
  const day = JSON.parse(execFileSync(binary, ["daily", "--date=2026-12-01", "--json"]).toString());
  await skipAnimations(page);
  await page.goto(`./#/c/${day.code.slice(0, -1)}`);
  await expect(page.getByRole("alert")).toContainText("mistyped or cut short");
  await page.getByLabel("A friend’s code or link").fill(` ${day.code.toLowerCase().replaceAll("1", "l")} `);
  await button(page, "Open").click();
  await expect(page.getByRole("region", { name: "Goal" })).toContainText(`Season 1 of ${day.goal.seasons}`);
  await button(page, `Par: ${day.par.seasons} seasons`).hover();

  await button(page, /^Advice/).click();
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
  await resign(page);
  const ending = page.getByRole("dialog", { name: "Your house has fallen" });
  await expect(ending).toContainText(`Par: ${day.par.seasons} seasons`);
  await expect(ending.getByRole("definition").filter({ hasText: "The adviser" })).toBeVisible();
  await expect(button(ending, "Share")).toBeInViewport({ ratio: 1 });
  await expectFitsAndAccessible(page);

  await button(ending, "Share").click();
  await expect(page.getByLabel("Text to share")).toHaveValue(new RegExp(`Help: The adviser\n.*${day.code}$`));
  await expect(button(page, "Save the picture")).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the picture").click()]);
  const picture = readFileSync(await download.path());
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(picture.length).toBeGreaterThan(50_000);
  await expect(page.getByLabel(/(to|of) the whole game/)).toHaveValue(/G1\w/);
  await expectFitsAndAccessible(page);

  // The site's engine must play as the one that measured par did.
  await page.keyboard.press("Escape");
  await ending.getByRole("link", { name: "Watch the strategist play it" }).click();
  await expect(page.locator(".analysis-played strong")).toBeVisible();
  const place = { game: page.url().match(/model=(\w+)/)[1], model: true };
  const { next } = await callApi(page, "POST /lab/position", { ...place, at: 1e6 });
  await page.goto(`./#/watch/model=${place.game}/${next}`);
  await expect(page.getByText(`Level with par (${day.par.seasons} seasons)`)).toBeVisible();
});

test("a finished game's link is replayed on the timeline, and its start is then played", async ({ page }) => {
  const code = readFileSync(join(import.meta.dirname, "../../internal/challenge/testdata/game-1.txt"), "utf8").trim();
  await page.goto("./");
  await button(page, "Enter a code").click();
  await page.keyboard.insertText(`https://example.org/#/c/${code}`);
  await page.keyboard.press("Enter");
  const timeline = page.getByRole("dialog", { name: "Timeline" });
  await expect(timeline).toContainText(/replayed here.*Goal met/);
  await expect(timeline.getByRole("slider")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, /ending/i).click();
  await button(page.getByRole("group", { name: "Play this start" }), "Same dice").click();
  await expect(page.getByRole("region", { name: "Goal" })).toContainText("Season 1 of");
});
