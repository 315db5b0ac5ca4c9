import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  projects: [{ name: "site", use: { onSite: true } }],
});
