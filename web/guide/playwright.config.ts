import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  projects: [{ name: "server" }],
  testDir: ".",
  outputDir: "../test-results",
  use: { ...tests.use, viewport: { width: 1360, height: 850 } },
});
