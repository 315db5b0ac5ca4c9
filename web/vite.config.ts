import { defineConfig } from "vitest/config";
import { ruleBook } from "./scripts/rule-book.ts";

export default defineConfig({
  plugins: [ruleBook()],
  // The site may be served from any path.
  base: "./",
  worker: {
    rolldownOptions: {
      // A service worker controls only its own folder, and must keep its name from version to version.
      output: { entryFileNames: ({ name }) => (name === "offline.worker" ? "offline.js" : "assets/[name]-[hash].js") },
    },
  },
  build: {
    outDir: "../internal/server/dist",
    emptyOutDir: true,
    // The first browsers with popovers, which the page cannot start without. docs/hosting.md lists them too.
    target: ["chrome114", "edge114", "firefox125", "safari17", "ios17"],
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // What counts is the compressed size of the first load, which a browser test holds.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
