import { expect } from "./tenka";

const phones = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
];

/** What every prompt marks. */
export const parts = ["[data-question]", "[data-figures]", "[data-actions]"];

/** Leaves out the inside of the map and all textures. They place nothing, and drawing them is most of the cost of a new size. */
export const skipPainting = (page) =>
  page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      ".game-map > * { display: none !important } * { background: none !important; box-shadow: none !important }",
    );
    document.adoptedStyleSheets.push(sheet);
  });

/** Runs in the page. It lists what is wrong with the elements that some selectors name, each of which must name one. */
async function layoutFaults(selectors) {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);

  const faults = [];
  const name = (element) =>
    `<${element.localName} ${element.getAttribute("class") ?? ""}> ${element.textContent.slice(0, 30)}`;
  const box = (element) => element.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector, within = screen) =>
    [...within.querySelectorAll(selector)].filter((e) => !e.closest("[inert]"));

  function whyNotSeen(element) {
    const own = box(element);
    if (
      !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
      own.width < 2 ||
      own.height < 2
    )
      return "is hidden";
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), own)) return "is off the screen";
    for (let frame = element.parentElement; frame && frame !== screen.parentElement; frame = frame.parentElement)
      if (getComputedStyle(frame).overflow !== "visible" && !holds(box(frame), own))
        return `is cut off by ${name(frame)}`;
    for (const x of [own.left + 4, own.left + own.width / 2, own.right - 4])
      for (const y of [own.top + 4, own.top + own.height / 2, own.bottom - 4]) {
        const top = document.elementFromPoint(x, y);
        if (top && !element.contains(top) && !top.contains(element)) return `is covered by ${name(top)}`;
      }
    return undefined;
  }

  for (const selector of selectors) {
    if (all(selector).length === 0) faults.push(`nothing is ${selector}`);
    for (const part of all(selector)) {
      // The list of fiefs scrolls sideways by design.
      const controls = all("button, input, select", part).filter(
        (e) => e.checkVisibility() && !e.closest(".turn-bar ol"),
      );
      for (const element of [part, ...controls]) {
        const why = whyNotSeen(element);
        const spills = element.matches(":not(input, select)") && element.scrollWidth > element.clientWidth + 1;
        if (why || spills) faults.push(`${name(element)} ${why ?? "is wider than its box"}`);
      }
    }
  }

  const regions = all(
    ".bar, .goal-bar, .tutorial-offer, .game-map, .fief-card, .news-summary, .turn-notes, .turn-main",
  ).filter((e) => e.checkVisibility());
  for (const [i, a] of regions.entries())
    for (const b of regions.slice(0, i)) {
      const [p, q] = [box(a), box(b)];
      const overlap = Math.min(
        Math.min(p.right, q.right) - Math.max(p.left, q.left),
        Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top),
      );
      if (overlap > 1) faults.push(`${name(a)} lies over ${name(b)}`);
    }
  for (const frame of [document.documentElement, ...all("main")])
    if (frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight + 1)
      faults.push(`${frame.localName} scrolls`);

  // Japanese can break anywhere, so a narrow box turns a name into a column of single characters.
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!/[぀-鿿]{2}/.test(text.data) || text.parentElement.closest("svg, [inert], .visually-hidden")) continue;
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()];
    const size = Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
    const isName = text.data.trim().length <= 4 && text.data === text.parentElement.textContent;
    const wraps = lines.some((line) => line.top > lines[0].top + size / 2);
    if (wraps && (isName || lines.every((line) => line.width < 1.5 * size))) faults.push(`"${text.data}" is broken up`);
  }
  return faults;
}

/** Changes the language as another tab would, which keeps what is open. */
export const setLanguage = (page, language) =>
  page.evaluate(
    (newValue) => dispatchEvent(new StorageEvent("storage", { key: "tenka.language", newValue })),
    JSON.stringify(language),
  );

/** Checks that some elements are wholly in view and uncovered, on every phone and in both languages. */
export async function expectFitsPhones(page, what, selectors = parts) {
  for (const [n, size] of phones.entries()) {
    await page.setViewportSize(size);
    // In this order the language changes half as often, and ends as English.
    for (const language of n % 2 ? ["ja", "en"] : ["en", "ja"]) {
      await setLanguage(page, language);
      let faults = await page.evaluate(layoutFaults, selectors);
      // A part that measures itself is drawn again a frame later.
      if (faults.length > 0) faults = await page.evaluate(layoutFaults, selectors);
      expect.soft(faults, `${what}, ${size.width}×${size.height}, ${language}`).toEqual([]);
    }
  }
}
