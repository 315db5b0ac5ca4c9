import { defineConfig } from "@playwright/test";
import type { Options } from "./fixtures";

// Playwright only runs these tests. It cannot drive Debian's Firefox or WebKit, so WebDriver does.
export default defineConfig<Options>({
  projects: (["firefox", "webkit"] as const).flatMap((kind) => [
    { name: `${kind}-server`, use: { kind }, testIgnore: "site.spec.ts" },
    { name: `${kind}-site`, use: { kind, onSite: true } },
  ]),
  outputDir: "../test-results/browsers",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 60_000 },
});
