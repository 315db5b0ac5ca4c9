import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/chromium";

// Only the site's own tests need its offline copy, which takes time to make.
const site = { grepInvert: /@server/, use: { onSite: true, serviceWorkers: "block" } };
// "make test" has no time to run these on the site too. "make test-site-more" does.
const moreOnSite =
  /e2e\/(advice|book|campaign|clicks|commands|history|lab|lab-cli|news|realm|rivals|rules|scenes|start|studies)\.spec/;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "server", testIgnore: "e2e/site/*" },
    { name: "site", testIgnore: moreOnSite, ...site },
    { name: "site-more", testMatch: moreOnSite, ...site },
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
