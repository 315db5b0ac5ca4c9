import { callApi } from "./api";
import { button, declareWar, skipAnimations, turnPanel, waitForMove } from "./play";
import { expect, expectAccessible, openPosition, test } from "./tenka";

const verdict = (page) => page.locator(".puzzle-verdict");
const cells = (page) => page.locator("[data-cell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
const offer = (page) => page.getByRole("region", { name: "Tutorial" });
const pass = (page) => button(page.locator(".unit-orders"), "Pass");

/** Gives an order, going ahead if the page warns of it, and waits for the next prompt or the verdict. */
async function order(page, act) {
  const revision = await page.locator(".game").getAttribute("data-revision");
  const moved = page.locator(`.game:not([data-revision="${revision}"]), .puzzle-verdict`).first();
  const warning = page.getByRole("dialog").locator("button.danger");
  await act();
  await expect(moved.or(warning).first()).toBeVisible();
  if (await warning.isVisible()) await warning.click();
  await expect(moved).toBeVisible();
}

/** Follows the moves that the page shows, reading only its words. */
async function followShownMoves(page) {
  await button(page, "Hint").click();
  while (!(await verdict(page).isVisible())) {
    await page.keyboard.press(",");
    const help = page.locator(".puzzle-help", { hasText: /(moves to \w\d|attacks their \w+ \d|passes|flees)\.$/ });
    const [, verb, what] = /(moves to|attacks their|passes|flees) ?(.*)\.$/.exec(await help.innerText());
    const cell = page.getByRole("button", {
      name: verb === "moves to" ? new RegExp(`^${what},`) : new RegExp(`^\\w\\d,.*${what} of .*[Aa]ttack`),
    });
    await order(page, () => (verb === "passes" ? pass(page) : verb === "flees" ? button(page, "Flee") : cell).click());
  }
}

test.beforeEach(({ page }) => skipAnimations(page));

test("the tutorial is offered once before the first war, and leads back to the game @server", async ({ page }) => {
  await openPosition(page, "rich");
  const game = page.url();
  await expect(offer(page)).toBeHidden();
  await button(turnPanel(page), "War").click();
  await button(offer(page), "Learn to fight").click();
  for (let lesson = 1; lesson <= 5; lesson++) {
    await button(page.getByRole("dialog", { name: `Lesson ${lesson}` }), "Begin").click();
    await followShownMoves(page);
    await expect(verdict(page)).toContainText("Solved");
    await button(page, lesson < 5 ? "Next puzzle" : "Back to my game").click();
  }
  await expect(page).toHaveURL(game);
  await button(turnPanel(page), "War").click();
  await expect(button(turnPanel(page), "March")).toBeVisible();
  await expect(offer(page)).toBeHidden();

  await page.goto("#/puzzles");
  await expect(page.getByText(/^5 of \d+ solved/)).toBeVisible();
  await expect(page.getByRole("link", { name: /^1 .*With the solution/ })).toBeVisible();
  await expectAccessible(page);
  expect((await callApi(page, "GET /games")).length).toBe(1);
});

test("a puzzle is lost, taken back, reloaded and watched, and watching does not solve it", async ({ page }) => {
  await page.goto("#/puzzles/next");
  await button(page, "Begin").click();
  const start = await cells(page);
  await order(page, () => pass(page).click());
  const second = await cells(page);
  expect(second).not.toEqual(start);
  await page.reload();
  await expect.poll(() => cells(page)).toEqual(second);
  await expectAccessible(page);

  while (!(await verdict(page).isVisible())) await order(page, () => pass(page).click());
  await expect(verdict(page)).toContainText("Not solved");
  await page.keyboard.press("u");
  await expect(pass(page)).toBeVisible();
  await waitForMove(page, () => page.keyboard.press("r"));
  await expect.poll(() => cells(page)).toEqual(start);

  await button(page, "Solution").click();
  await expect(verdict(page)).toContainText(/The solution.*destroys their command unit at \w\d on day \d+/, {
    timeout: 20_000,
  });
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByText(/^0 of \d+ solved/)).toBeVisible();
});

test("a battle is kept and opened by its link, and a damaged link is refused", async ({ page }) => {
  await openPosition(page, "rich");
  await declareWar(page);
  await button(offer(page), "No, thanks").click();
  await button(page, "Finish for me").click();
  await button(page, "Keep as a puzzle").click();
  await expect(page.getByRole("dialog", { name: "Keep as a puzzle" })).toContainText(/moves win it by day \d+/);
  const link = await page.getByLabel("Link to the puzzle").inputValue();
  await page.getByLabel("Name").fill("<b>My first</b>");
  await button(page, "Keep it").click();
  await expect(page.getByText("It is kept under Puzzles.")).toBeVisible();

  await page.goto("#/puzzles");
  await page.getByRole("link", { name: "<b>My first</b>" }).click();
  await expect(page).toHaveURL(link);
  await expect(page.getByText(/^Take .* It can be won by day/)).toBeVisible();
  await expect(page.getByText("Day 1 of 30")).toBeVisible();

  await page.goto(link.slice(0, -20));
  await expect(page.getByText(/mistyped|cut short/)).toBeVisible();
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByLabel(/code or link/i).fill(`Try this: ${link}`);
  await button(page, "Open").click();
  await expect(page.getByText("Day 1 of 30")).toBeVisible();

  // What a friend's address bar holds in a puzzle of the course has no code.
  const { id } = (await callApi(page, "GET /puzzles")).puzzles[8];
  await page.getByRole("link", { name: "Puzzles" }).click();
  await page.getByLabel(/code or link/i).fill(`https://example.org/tenka/#/puzzles/${id}.`);
  await button(page, "Open").click();
  await expect(page.getByRole("heading", { name: /^9\. / })).toBeVisible();
});

test.describe("on a hosted server @server", () => {
  test.use({ command: "serve" });

  test("a pasted puzzle is played, and a pasted challenge is sent elsewhere", async ({ page }) => {
    const paste = async (text) => {
      await page.goto("./#/puzzles");
      await page.getByLabel(/code or link/i).fill(text);
      await button(page, "Open").click();
    };
    const { id } = (await (await page.request.get("api/v1/puzzles")).json()).puzzles[8];
    const { puzzle } = await (await page.request.post("api/v1/puzzles/attempt", { data: { id } })).json();
    await paste(puzzle.code);
    await expect(page.getByRole("heading", { name: /^9\. / })).toBeVisible();
    await expect(button(page, "Hint")).toBeVisible();
    // A build with the site inside goes on to its solo game.
    await paste("D13Y-P7WY-QN");
    await expect(page.getByText("This server hosts only online games").or(page.locator(".goal-bar"))).toBeVisible();
  });
});
