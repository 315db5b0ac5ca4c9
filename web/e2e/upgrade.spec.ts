import { button } from "./screens";
import { expect, openPosition, test } from "./tenka";

/** After an upgrade, the parts that an open page knows are gone. Returns a count of the page's loads. */
async function upgrade(page, { fixedByReload }) {
  const loads = { count: 0 };
  page.on("request", (request) => request.isNavigationRequest() && loads.count++);
  await page.route(/assets\/(Lab|Book)-/, (route) =>
    fixedByReload && loads.count > 0 ? route.continue() : route.fulfill({ status: 404 }),
  );
  return loads;
}

test("after an upgrade the Lab loads, and the game being set up is kept", async ({ page }) => {
  await page.goto("./#/new");
  await page.getByRole("textbox", { name: /^Name/ }).fill("Friday");
  const loads = await upgrade(page, { fixedByReload: true });
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(button(page, "Compute the matrix")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("textbox", { name: /^Name/ })).toHaveValue("Friday");
  expect(loads.count).toBe(1);
});

test("a part that never loads reloads the page only once", async ({ page }) => {
  await page.goto("./");
  const loads = await upgrade(page, { fixedByReload: false });
  await page.getByRole("link", { name: "Rule book" }).first().click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  expect(loads.count).toBe(1);
});

test("a game is reloaded only when its player asks", async ({ page }) => {
  await openPosition(page, "rich");
  const loads = await upgrade(page, { fixedByReload: true });
  await button(page, "Rule book").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  expect(loads.count).toBe(0);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload the page").click()]);
  await button(page, "Rule book").click();
  await expect(page.getByRole("searchbox")).toBeVisible();
});

test("a proxy's own page is not shown", { tag: "@server" }, async ({ page }) => {
  let status = 502;
  await page.route("**/api/**", (route) =>
    status ? route.fulfill({ status, contentType: "text/html", body: "<h1>nginx</h1>" }) : route.continue(),
  );
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("replied instead (HTTP 502)");
  status = 200;
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toContainText("sign in");
  status = 0;
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Tenka" })).toBeVisible();
});
