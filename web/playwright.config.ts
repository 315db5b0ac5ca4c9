import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/chromium";

// Only the site's own tests need its offline copy, which takes time to make.
const site = { grepInvert: /@server/, use: { onSite: true, serviceWorkers: "block" } };
// "make test" has time to run only these on the site. "make test-site-more" runs the rest.
const firstOnSite = /e2e\/(site\/.*|analysis|files|records|review)\.spec/;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "server", testIgnore: "e2e/site/*" },
    { name: "site", testMatch: firstOnSite, ...site },
    { name: "site-more", testIgnore: firstOnSite, ...site },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  // A test that passes only the second time is listed as flaky, and should be mended.
  retries: 1,
  expect: { timeout: 30_000 },
  // Without a graphics card, animations take most of a test's time.
  use: { launchOptions: systemChromium(), reducedMotion: "reduce", screenshot: "only-on-failure" },
});
