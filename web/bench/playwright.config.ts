import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  projects: [
    { name: "site", testMatch: "site.spec.ts", use: { onSite: true } },
    { name: "response", testMatch: "response.spec.ts" },
  ],
});
