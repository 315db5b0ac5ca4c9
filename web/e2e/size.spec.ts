import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./tenka";

const scenarios = join(import.meta.dirname, "../../internal/scenario/data");
const builtInNames = readdirSync(scenarios).flatMap((name) =>
  readFileSync(join(scenarios, name), "utf8").match(/\p{Script=Han}/gu),
);

for (const locale of ["en", "ja"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the first load is under 500 KB on the wire, with its typefaces", { tag: "@server" }, async ({ page }) => {
      const requests = [];
      page.on("request", (request) => requests.push(request));
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      // On another day, the daily challenge names another lord and fief.
      if (locale === "ja")
        await page
          .locator(".start-next .small")
          .first()
          .evaluate(async (task, names) => {
            task.append(names);
            task.getBoundingClientRect();
            await document.fonts.ready;
          }, builtInNames.join(""));
      const sizes = await Promise.all(requests.map((request) => request.sizes()));
      const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
      test.info().annotations.push({ type: "bytes", description: String(bytes) });
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThan(500_000);

      const families = await page.evaluate(() =>
        [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family),
      );
      expect(families).toContain("Crimson Pro");
      expect(families.includes("Shippori Mincho")).toBe(locale === "ja");
    });
  });
}
