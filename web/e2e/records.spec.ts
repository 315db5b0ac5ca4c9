import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { callApi, gamePath } from "./api";
import { button, expectFitsAndAccessible } from "./screens";
import { binary, expect, test } from "./tenka";

// Source of truth: docs/strategist.md. Ashikaga of Yamashiro unites the 17 fiefs in 9 seasons, at difficulty 1.
const wonGame = join(import.meta.dirname, "positions/won.tenka");

const cell = (page, lord, difficulty) => button(page, new RegExp(`^Start as ${lord}.*difficulty ${difficulty}`));

test("a claimed win outlives its game and travels in a backup, and its cell starts that game", async ({
  page,
  tenka,
}) => {
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles(wonGame);
  await page.waitForURL(/#\/game\//);
  await page.goto("./#/records");
  await expect(cell(page, "Ashikaga", 1)).toHaveAccessibleDescription(/^Not won yet\. The strategist won \d+ of 12/);

  await page.goto("./");
  await expect(page.getByRole("listitem").locator(".mini-map .held")).toBeVisible();
  await button(page, "Rename, export or delete").click();
  await button(page, "This game is mine").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Rename, export or delete").press("Enter");
  await button(page.getByRole("dialog"), "Delete").press("Enter");
  await button(page.getByRole("dialog", { name: /^Delete/ }), "Delete").press("Enter");
  await expect(page.getByRole("listitem")).toHaveCount(0);
  const [backup] = await Promise.all([page.waitForEvent("download"), button(page, "Back up all games").click()]);
  const elsewhere = ["import", "--json", "--data", join(tenka.folder, "elsewhere"), await backup.path()];
  expect(JSON.parse(execFileSync(binary, elsewhere, { stdio: "pipe" })).restored).toMatchObject({
    added: 0,
    records: 1,
  });

  await page.getByRole("link", { name: "Records" }).click();
  await expect(cell(page, "Ashikaga", 1)).toHaveAccessibleDescription(/^Won in 9 seasons, before help was recorded/);
  await expectFitsAndAccessible(page);
  await button(page, /^Ashikaga/).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/#\/game\//);
  expect(await callApi(page, "GET /games")).toMatchObject([
    { summary: { scenario: "17", difficulty: 2, house: ["truce"], players: [{ clan: "Ashikaga" }] } },
  ]);
});

test("a hard start has a hint and a model game, and a missing rate is measured", async ({ page }) => {
  await page.goto("./#/records");
  await button(page, /^Saitō.*Hard/).click();
  const dialog = page.getByRole("dialog");
  // docs/rules/08-scenarios.md gives Mino 38 men, and more to each of its seven neighbours.
  await expect(dialog).toContainText("The scenario gives all 7 of your neighbours more men than you.");
  await expectFitsAndAccessible(page);
  await button(dialog, /^Watch it win in/).click();
  await expect(page.getByText("Played in Mino")).toBeVisible();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(dialog).toContainText("Saitō Yoshitatsu of Mino");
  expect(await callApi(page, "GET /records")).toMatchObject({ wins: [] });

  await page.goto("./#/records/50/22/5");
  await expect(dialog).toContainText("No win is known at this difficulty, after 12 games.");
  await page.goto("./#/records/50");
  await page.reload();
  await expect(cell(page, "Saitō", 5)).toHaveText("0/12");
  await expect(cell(page, "Saitō", 4)).toHaveText("–");
});

test("today's challenge starts a streak, and an earlier day does not add to it", async ({ page }) => {
  async function passToTheEnd() {
    await page.waitForURL(/#\/game\//);
    const path = gamePath(page);
    await page.goto("./#/rules");
    for (let at = await callApi(page, `GET ${path}`); !at.result; ) {
      const auto = at.prompt.kind === "order" ? "season" : "steward";
      at = await callApi(page, `POST ${path}/moves?brief=true`, { revision: at.revision, auto });
    }
  }
  await page.goto("./");
  const today = page.getByRole("link", { name: /^Today’s challenge/ });
  await today.click();
  await passToTheEnd();
  await page.goto("./");
  await expect(today).toContainText("1-day streak");

  const { code } = await callApi(page, "GET /daily");
  await callApi(page, "POST /challenges", { code, again: true });
  await page.reload();
  await expect(button(page, /^Continue/), "a second try can be taken up").toBeVisible();

  // The second half of a double click lands on the calendar, and must neither start a day nor select its text.
  await today.click();
  await expect(button(page, "Previous month")).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => getSelection().type)).not.toBe("Range");
  await button(page, "Previous month").click();
  const lastMonths = page.getByRole("link", { name: /^28 / });
  await lastMonths.click();
  await passToTheEnd();
  await page.goto("./#/records/daily");
  await expect(page.locator(".calendar-figures dd")).toHaveText(["1", "1", "2", /\d/]);
  await expectFitsAndAccessible(page);
  await button(page, "Previous month").click();
  await expect(lastMonths).toHaveAccessibleName(/Played on another day/);
});
