import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { callApi } from "./api";
import { button } from "./screens";
import { openPosition, test } from "./tenka";
const lang = process.env.L ?? "en";
test("shots", async ({ page, tenka }) => {
  test.setTimeout(500000);
  await page.addInitScript((l) => localStorage.setItem("tenka.language", JSON.stringify(l)), lang);
  const shot = async (name, ready, scroll = 0) => {
    await page.locator(ready).first().waitFor(); await page.waitForTimeout(1200);
    await page.screenshot({ path: `/tmp/rs/${name}-d.png` });
    await page.setViewportSize({ width: 360, height: 740 }); await page.waitForTimeout(300);
    await page.screenshot({ path: `/tmp/rs/${name}-p.png` });
    if (scroll) { await page.locator(".start-scroll, main.paper").first().evaluate((e, y) => e.scrollTo(0, y), scroll); await page.waitForTimeout(400); await page.screenshot({ path: `/tmp/rs/${name}-q.png` }); }
    await page.setViewportSize({ width: 1280, height: 800 });
  };
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./"); await shot("first", ".start-next .crest");
  await page.locator("input[type=file]").setInputFiles("/tmp/rs/vet.tenka-backup"); await page.getByRole("alert").waitFor();
  await page.reload(); await shot("vet", ".saved .mini-map .held", 560);
  await page.goto("./#/records"); await shot("grid", ".house-grid", 420);
  await page.goto("./#/records/17/8"); await shot("saito", "dialog");
  await page.goto("./#/records/daily"); await shot("cal", ".calendar");
});
