import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { watchRequests } from "./api";
import { StaticHost } from "./staticHost";

export { expect };

/** "make test" builds the binary first. */
export const binary = process.env.TENKA ?? join(import.meta.dirname, "../../bin/tenka");

/** A real Tenka process on a data folder of its own. */
export class Tenka {
  folder = mkdtempSync(join(tmpdir(), "tenka-"));
  address = "127.0.0.1:0";

  constructor(command, program = binary) {
    this.program = program;
    this.command = command;
  }

  async start() {
    this.process = spawn(this.program, [...this.command, "--listen", this.address, "--data", this.folder]);
    this.process.stderr.resume();
    [this.url] = await once(createInterface(this.process.stdout), "line");
    this.address = new URL(this.url).host;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }
}

/** Turns off the scenes of great events, as a player can in the menu. */
export async function skipScenes(context) {
  await context.addInitScript(() => origin === "null" || localStorage.setItem("tenka.scenes", "false"));
}

/** Every test has its own server or web host, and fails on a script error or a request to anywhere else. */
export const test = base.extend({
  command: ["play --no-open", { option: true }],
  /** The site stands in for "tenka play". */
  onSite: [false, { option: true }],
  knowsOfErasure: [true, { option: true }],
  showsScenes: [false, { option: true }],
  context: async ({ context, onSite, knowsOfErasure, showsScenes }, use) => {
    if (!showsScenes) await skipScenes(context);
    await context.addInitScript(watchRequests);
    if (onSite && knowsOfErasure)
      await context.addInitScript(() => origin === "null" || localStorage.setItem("tenka.knowsOfErasure", "true"));
    await use(context);
  },
  tenka: async ({ command, onSite }, use, testInfo) => {
    testInfo.skip(onSite && command.startsWith("serve"), "online games need a server");
    const tenka = onSite ? new StaticHost() : new Tenka(command.split(" "));
    await tenka.start();
    await use(tenka);
    await tenka.kill();
    rmSync(tenka.folder, { recursive: true });
  },
  baseURL: ({ tenka }, use) => use(tenka.url),
  page: async ({ page, tenka }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(tenka.url) || request.url().startsWith("blob:") || errors.push(request.url()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Imports a file of the positions folder on the start page, which opens it. */
export async function openPosition(page, name) {
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles(join(import.meta.dirname, "positions", `${name}.tenka`));
  await page.waitForURL(/#\/game\//);
}

export async function expectAccessible(page) {
  // Both hosts show the same markup, and the check is slow, so the site checks only what is its own.
  const { project, file } = test.info();
  if (project.use.onSite && basename(dirname(file)) !== "site") return;
  // The page has no frames and only violations are read, which lets axe skip most of its bookkeeping.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`))).toEqual([]);
}
