import { defineConfig } from "vitest/config";
import { ruleBook } from "./scripts/rule-book.ts";

export default defineConfig({
  plugins: [ruleBook()],
  build: {
    outDir: "../internal/server/dist",
    emptyOutDir: true,
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
