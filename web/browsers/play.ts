import { join } from "node:path";
import { expect } from "./fixtures";
import type { Tab } from "./tab";

export const revision = (tab: Tab) =>
  tab.evaluate(() => document.querySelector<HTMLElement>(".game")?.dataset.revision);

export async function openPosition(tab: Tab, name: string): Promise<void> {
  await tab.chooseFile(join(import.meta.dirname, `../e2e/positions/${name}.tenka`));
  await tab.see(".turn-panel");
}

/** Clicks something that makes a move, and waits for the next position. */
export async function move(tab: Tab, selector: string, text?: RegExp): Promise<void> {
  await tab.see(".game:not([aria-busy=true])");
  const before = await revision(tab);
  await tab.click(selector, text);
  await expect.poll(() => revision(tab)).not.toBe(before);
}

export const pass = (tab: Tab) => move(tab, ".turn-panel button", /^Pass$/);
