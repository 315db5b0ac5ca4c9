import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/chromium";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Without a graphics card, animations take most of a test's time.
  use: { launchOptions: systemChromium(), reducedMotion: "reduce", screenshot: "only-on-failure" },
});
