import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/chromium";

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "server", testIgnore: "e2e/site/*" },
    // Only the site's own tests need its offline copy, which takes time to make.
    { name: "site", grepInvert: /@server/, use: { onSite: true, serviceWorkers: "block" } },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Without a graphics card, animations take most of a test's time.
  use: { launchOptions: systemChromium(), reducedMotion: "reduce", screenshot: "only-on-failure" },
});
