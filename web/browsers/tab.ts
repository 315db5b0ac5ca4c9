import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import type { BrowserKind } from "./drivers";

const sizes = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };
const retries = { intervals: [100], timeout: 60_000 };

/** Runs in the page. A button's key is left out of its text, and the last match is the one on top. */
function findInPage(selector: string, pattern: string): Element | undefined {
  const textOf = (element: Element) =>
    (element.getAttribute("aria-label") ?? [...element.childNodes].map(textOfPart).join("")).trim();
  const textOfPart = (node: Node) => (node instanceof Element && node.matches(".key") ? "" : node.textContent);
  const isShown = (element: Element) => element.getClientRects().length > 0 && !element.closest("[inert]");
  return [...document.querySelectorAll(selector)].findLast((e) => isShown(e) && new RegExp(pattern).test(textOf(e)));
}

/** Runs in the page. The map takes 600 ms to glide to its new place, and a busy machine draws late. */
async function waitUntilDrawn(): Promise<void> {
  for (const pause of [0, 0, 700, 0, 0])
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, pause)));
}

/** A browser's tab on Tenka, with methods that wait as Playwright's do. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    readonly kind: BrowserKind,
    readonly url: string,
    readonly folder: string,
  ) {}

  open(path = ""): Promise<void> {
    return this.driver.get(this.url + path);
  }

  evaluate<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.driver.executeScript<Awaited<Result>>(script, ...args);
  }

  /** The last element on show that has this selector and text, or null. */
  find(selector: string, text = /(?:)/): Promise<WebElement | null> {
    return this.driver.executeScript(findInPage, selector, text.source);
  }

  /** Waits for an element, and acts on it. It tries again if the page has changed meanwhile. */
  private async act(selector: string, text: RegExp | undefined, action: (element: WebElement) => Promise<unknown>) {
    await expect(async () => {
      const element = await this.find(selector, text);
      if (!element) throw new Error(`The page shows no ${selector} ${text ?? ""}`);
      await action(element);
    }).toPass(retries);
  }

  see(selector: string, text?: RegExp): Promise<void> {
    return this.act(selector, text, async () => {});
  }

  click(selector: string, text?: RegExp): Promise<void> {
    return this.act(selector, text, (element) => element.click());
  }

  async chooseFile(path: string): Promise<void> {
    await expect(() => this.driver.findElement(By.css("input[type=file]")).sendKeys(path)).toPass(retries);
  }

  async resize(size: keyof typeof sizes): Promise<void> {
    const { width, height } = sizes[size];
    if (this.kind === "firefox") {
      // Its window cannot be as narrow as a phone.
      const params = { context: await this.driver.getWindowHandle(), viewport: { width, height } };
      await (await this.driver.getBidi()).send({ method: "browsingContext.setViewport", params });
    } else await this.driver.manage().window().setRect({ width, height });
    await expect.poll(() => this.evaluate(() => innerWidth)).toBe(width);
  }

  async screenshot(name: string): Promise<void> {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.takeScreenshot(), "base64");
  }

  /** Takes a picture at a phone's width and a desktop's. At neither may anything push the page sideways. */
  async checkLayout(name: string): Promise<void> {
    const tooWide = () =>
      [...document.querySelectorAll("html, main, dialog[open], .start-scroll, .book-page")]
        .filter((frame) => frame.scrollWidth > frame.clientWidth)
        .map((frame) => frame.className || frame.tagName);
    for (const size of ["phone", "desktop"] as const) {
      await this.resize(size);
      await this.evaluate(waitUntilDrawn);
      await this.screenshot(`${name}-${size}`);
      expect.soft(await this.evaluate(tooWide), `what is too wide in ${name}-${size}`).toEqual([]);
    }
  }
}
