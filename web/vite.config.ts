import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    outDir: "../internal/server/dist",
    emptyOutDir: true,
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
