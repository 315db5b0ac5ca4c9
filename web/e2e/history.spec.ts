import { callApi, gamePath } from "./api";
import { button, expectFitsAndAccessible, openSimulated } from "./screens";
import { expect, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

/** Iga is the weakest start, and a lord who only passes does not last. */
const losingGameFlags = ["--seat=Iga=pass", "--house=truce", "--seed=7", "--years=50"];

test("a defeat tells its story, and the same start is tried again in one click", async ({ page, tenka }) => {
  const { seasons } = await openSimulated(page, tenka, losingGameFlags);
  const ending = page.getByRole("dialog", { name: "Your house has fallen" });
  await expect(ending).toContainText("In 1560, 17 lords were at war, and Rokkaku Yoshikata held Iga.");
  await expect(ending.getByRole("definition")).toContainText([`${seasons}`, "Unknown", "Truce", "7"]);
  await expectFitsAndAccessible(page);

  const address = page.url();
  await button(ending, "Same dice").click();
  await expect(page).not.toHaveURL(address);
  await page.goto("./");
  await expect(button(page, /^Continue/)).toContainText("Spring 1560");
});

test("the timeline replays a game, and play goes on from one of its seasons", async ({ page, tenka }) => {
  await openSimulated(page, tenka, ["--seat=Settsu=caretaker", "--difficulty=1", "--years=3"]);
  await button(page.getByRole("dialog", { name: "The chronicle ends here" }), "Timeline").click();
  const timeline = page.getByRole("dialog", { name: "Timeline" });
  const [slider, branch] = [timeline.getByRole("slider"), button(timeline, "Play on from this season")];
  await expect(timeline.locator(".uplot canvas")).toHaveCount(3);
  await expectFitsAndAccessible(page);

  await slider.press("ArrowLeft");
  await expect(slider).toHaveAttribute("aria-valuetext", "Fall 1562");
  await button(timeline, /^Play$/).click();
  await expect(slider).toHaveAttribute("aria-valuetext", "Winter 1562, the end");
  await slider.fill("6");
  await expect(slider).toHaveAttribute("aria-valuetext", "Summer 1561");
  await branch.click();
  await expect(timeline).toBeHidden();
  await page.goto("./");
  await expect(button(page, /^Continue/)).toContainText("(branch 1, Summer 1561) · Summer 1561");
});

// Source of truth: the dates of the game's own events.
test("the timeline of 1582 starts in its spring, and has each conquest under its own season", async ({
  page,
  tenka,
}) => {
  await openSimulated(page, tenka, ["--scenario=1582", "--rules=snes", "--years=1"]);
  const ending = page.getByRole("dialog", { name: "The chronicle ends here" });
  await expect(ending).toContainText("In 1582, 25 lords were at war");
  await expect(ending).not.toContainText("1581");
  const game = gamePath(page);
  const read = (path) => callApi(page, `GET ${path}`);
  const { scenario, people } = await read(game);
  const conquests = await read(`${game}/events?only=fief_taken&limit=5000`);

  await button(ending, "Timeline").click();
  const slider = page.getByRole("slider");
  await slider.fill("0");
  await expect(slider).toHaveAttribute("aria-valuetext", "Spring 1582, the start");
  for (const [season, name] of ["Spring", "Summer", "Fall", "Winter"].entries()) {
    await slider.fill(String(season + 1));
    await expect(slider).toHaveAttribute("aria-valuetext", new RegExp(`^${name} 1582`));
    const { fief, to } = conquests.findLast((event) => event.season === season).data;
    const line = new RegExp(`${scenario.fiefs[fief].name}.* to ${people[to].name}`);
    await expect(page.getByRole("region", { name: "Fiefs that changed hands" }).getByText(line)).toBeVisible();
  }
});

test("a land united by the computer names the simulator's winner", async ({ page, tenka }) => {
  const { clans } = await openSimulated(page, tenka, ["--seed=34", "--years=200", "--battles=full"]);
  const { lord } = clans.find(({ unified }) => unified === 1);
  await expect(page.getByRole("dialog", { name: "The land is united" })).toContainText(`all 17 fiefs bowed to ${lord}`);
});
