// Draws the app's icons from favicon.svg, with the margin that a phone's mask may cut away.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { systemChromium } from "./chromium";

const browser = await chromium.launch(systemChromium());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:12%;background:#b0301c">${readFileSync("public/favicon.svg")}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
