import { expect, test } from "./tenka";

for (const locale of ["en", "ja"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the first load is under 500 KB on the wire, with its typefaces", { tag: "@server" }, async ({ page }) => {
      const requests = [];
      page.on("requestfinished", (request) => requests.push(request));
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      const sizes = await Promise.all(requests.map((request) => request.sizes()));
      const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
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
