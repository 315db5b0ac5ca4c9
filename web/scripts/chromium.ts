import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

// The headless shell has no browser window to draw, and is several times quicker.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** Launch options for the Chromium on PATH, or the one that CHROMIUM names. Nothing is downloaded. */
export function systemChromium(): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error("Chromium is not on PATH; install it, or set CHROMIUM to its full path");
  }
  return { executablePath, args: ["--disable-quic", "--disable-gpu"] };
}
