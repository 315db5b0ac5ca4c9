import { button, expectFitsAndAccessible, openSimulated } from "./screens";
import { expect, test } from "./tenka";

test.use({ reducedMotion: "reduce" });

test("a review names the costliest decision, shows its season on the map, and retries it", async ({ page, tenka }) => {
  await openSimulated(page, tenka, ["--seat=Shinano=pass", "--house=truce", "--difficulty=2", "--years=1", "--seed=5"]);
  await button(page.getByRole("dialog", { name: "The chronicle ends here" }), "Review this game").click();
  const review = page.getByRole("dialog", { name: "Review" });
  const costliest = review.getByRole("button", { expanded: true });
  await expect(costliest).toContainText(/−[\d.]+ points?\w+ 1560, Shinano/, { timeout: 30_000 });
  await expect(review.getByRole("definition").first()).toHaveText("Pass");
  await expect(review.locator(".uplot canvas")).toHaveCount(1);
  await expectFitsAndAccessible(page);

  const date = (await costliest.innerText()).match(/\w+ 1560/)[0];
  await costliest.click();
  await expect(review.getByRole("slider")).toHaveAttribute("aria-valuetext", new RegExp(date));
  await expect(review.getByRole("list", { name: "Your orders" })).toHaveText("Shinano: Pass");
  await button(review, new RegExp(`${date}, Shinano`)).click();
  await button(review, "Retry from here").click();
  await expect(review).toBeHidden();
  await page.goto("./");
  await expect(button(page, /^Continue/)).toContainText(`(branch 1, ${date}) · ${date}`);
});
