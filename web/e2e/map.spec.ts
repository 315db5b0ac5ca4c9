import { callApi } from "./api";
import { button, skipAnimations, waitForMove } from "./play";
import { expect, openPosition, test } from "./tenka";

const screens = { desktop: { width: 1280, height: 720 }, phone: { width: 390, height: 844 } };
const owari = { 17: 16, 50: 24 };

async function startAsOda(page, scenario) {
  await page.goto("./");
  const players = [{ fief: owari[scenario], health: 90, drive: 90, luck: 90, charm: 90, iq: 90 }];
  const { id } = await callApi(page, "POST /games", { scenario, difficulty: 1, seed: "3", players });
  await page.goto(`./#/game/${id}`);
}

/** Waits until the typefaces have come and the map has been drawn with them. */
async function settled(page) {
  await page.locator(".map-labels").waitFor();
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Runs in the page. It compares the boxes that the browser drew; the parts of one label may touch. */
function overlappingLabels() {
  const parts = [
    ...document.querySelectorAll(".map-labels :is(text, .map-rim, .map-mine, rect, .map-knot circle, .map-banner)"),
  ]
    .filter((part) => !part.closest("defs"))
    .map((part) => ({
      label: part.closest(".map-clan, .map-tag") ?? (part.matches(".map-rim, .map-mine") ? part.parentNode : part),
      box: part.getBoundingClientRect(),
    }));
  const describe = ({ label }) => `${label.getAttribute("class")} "${label.textContent}"`;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const overlaps = parts.flatMap((a, i) =>
    parts
      .slice(0, i)
      .flatMap((b) => (a.label !== b.label && meet(a.box, b.box) ? `${describe(a)} on ${describe(b)}` : [])),
  );
  return { parts: parts.length, overlaps };
}

const pressOnMap = (page, key) => page.locator(".map").dispatchEvent("keydown", { key });

// Labels depend on the screen only through the zoom, so each game and each language meets both screens.
for (const [game, locale, screen] of [
  ["17", "en", "phone"],
  ["17", "ja", "desktop"],
  ["50", "en", "desktop"],
  ["50", "ja", "phone"],
  ["late-50", "en", "phone"],
  ["late-50", "ja", "desktop"],
]) {
  test.describe(`${game}, ${locale}, ${screen}`, () => {
    test.use({ locale, viewport: screens[screen] });
    test("labels never overlap, at any zoom", { tag: "@server" }, async ({ page }) => {
      await (game in owari ? startAsOda(page, game) : openPosition(page, game));
      async function check(when) {
        await settled(page);
        const { parts, overlaps } = await page.evaluate(overlappingLabels);
        expect(parts, when).toBeGreaterThan(3);
        expect(overlaps, when).toEqual([]);
        await expect(page.locator(".map-marker.active .map-name").first(), when).toBeAttached();
      }
      for (const layer of "25431") {
        await page.keyboard.press(layer);
        await check(`layer ${layer}`);
      }
      await pressOnMap(page, "Home");
      for (let step = 0; step < 7; step++) {
        await check(`${step} steps in from the whole land`);
        await pressOnMap(page, "+");
      }
    });
  });
}

/** Runs in the page. For each clan's name, it lists the lords of the fiefs under its letters. */
function lordsUnderNames() {
  const fiefs = [...document.querySelectorAll(".map-fief")];
  return [...document.querySelectorAll(".map-clan:not(.minor)")].map((name) => ({
    clan: name.textContent,
    under: [...name.children].map((letter) => {
      const { x, y, width, height } = letter.getBoundingClientRect();
      const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(fiefs[0].getScreenCTM().inverse());
      return fiefs.find((fief) => fief.isPointInFill(middle))?.getAttribute("aria-label") ?? "the sea";
    }),
  }));
}

test("clans' names lie on the lands that they have conquered", { tag: "@server" }, async ({ page }) => {
  await openPosition(page, "late-50");
  await settled(page);
  const names = await page.evaluate(lordsUnderNames);
  expect(names.map(({ clan }) => clan)).toEqual(expect.arrayContaining(["AMAGO", "TAKEDA", "UESUGI"]));
  for (const { clan, under } of names) for (const label of under) expect(label.toUpperCase()).toContain(clan);
  // Amago began in Izumo alone, and now has Shikoku too.
  expect(names.find(({ under }) => under.some((label) => /^(Iyo|Tosa|Sanuki)/.test(label)))?.clan).toBe("AMAGO");
});

/** Runs in the page. Whether a click on the middle of a fief's marker would reach the map. */
function isClear(fief) {
  const marker = document.querySelectorAll(".map-marker")[fief].querySelector(".map-rim, rect");
  const { x, y, width, height } = marker.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".map-frame") != null;
}

test("the map follows the action, and leaves a player's zoom alone", { tag: "@server" }, async ({ page }) => {
  await skipAnimations(page);
  await openPosition(page, "late-50");
  const { scenario } = await callApi(page, `GET /games/${page.url().split("/").at(-1)}`);
  const acting = async () => Number(await page.locator(".map-fief[aria-current=true]").getAttribute("data-fief"));
  const expectClear = (fief) => expect.poll(() => page.evaluate(isClear, fief)).toBe(true);
  const expectAction = async () => {
    const fief = await acting();
    for (const shown of [fief, ...scenario.fiefs[fief].neighbours]) await expectClear(shown);
  };
  const pass = () => waitForMove(page, () => page.keyboard.press("."));
  const land = () => page.locator('[data-fief="0"]').evaluate((fief) => fief.getBoundingClientRect().toJSON());

  for (let turn = 0; turn < 5; turn++) {
    await settled(page);
    await expectAction();
    await pass();
  }

  for (const key of ["+", "+", ...Array(6).fill("ArrowUp")]) await pressOnMap(page, key);
  await settled(page);
  const left = await land();
  expect(await page.evaluate(isClear, await acting())).toBe(false);
  // A legend is one more panel over the map.
  await page.keyboard.press("2");
  await settled(page);
  expect(await land()).toEqual(left);

  await pass();
  await expectClear(await acting());
  expect((await land()).width).toBeCloseTo(left.width, 1);

  await button(page, "Follow the action again").click();
  await expectAction();
});
