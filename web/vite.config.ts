import { defineConfig } from "vitest/config";
import { ruleBook } from "./scripts/rule-book.ts";

export default defineConfig({
  plugins: [ruleBook()],
  build: {
    outDir: "../internal/server/dist",
    emptyOutDir: true,
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // What counts is the compressed size of the first load, which a browser test holds.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
