import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/chromium";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  use: { launchOptions: systemChromium(), trace: "retain-on-failure" },
});
