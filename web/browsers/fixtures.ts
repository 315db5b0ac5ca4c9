import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { test as base, expect } from "../e2e/tenka";
import { type BrowserKind, drivers } from "./drivers";
import { startErrorProxy } from "./errorProxy";
import { Tab } from "./tab";

export { expect };

export interface Options {
  kind: BrowserKind;
  onSite: boolean;
  blocksStorage: boolean;
}

interface Fixtures {
  /** The host, from e2e/tenka.ts. */
  tenka: { url: string; folder: string; kill(): Promise<void> };
  errorProxy: { url: string; errors: string[] };
  driverServer: { address: string; folder: string };
  tab: Tab;
}

/** Every test has its own host and browser, and fails on a script error. */
export const test = base.extend<Options & Fixtures>({
  kind: ["firefox", { option: true }],
  blocksStorage: [false, { option: true }],
  errorProxy: async ({ tenka }, use) => {
    const errorProxy = await startErrorProxy(tenka.url);
    await use(errorProxy);
    errorProxy.stop();
    expect(errorProxy.errors).toEqual([]);
  },
  driverServer: async ({ kind }, use, testInfo) => {
    const { command, environment, prepareHome } = drivers[kind];
    const [folder, port] = [mkdtempSync(join(tmpdir(), "tenka-browser-")), await findFreePort("127.0.0.1")];
    prepareHome?.(folder);
    const [program, ...args] = command(port);
    const env = { ...process.env, ...environment, HOME: folder, XDG_CONFIG_HOME: undefined, TMPDIR: folder };
    const log = openSync(testInfo.outputPath("browser.log"), "a");
    const server = spawn(program, args, { env, detached: true, stdio: ["ignore", log, log] });
    closeSync(log);
    await once(server, "spawn");
    await use({ address: `http://127.0.0.1:${port}`, folder });
    // The driver's process group holds the browser too.
    if (server.pid) process.kill(-server.pid, "SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
  tab: async ({ kind, blocksStorage, errorProxy, driverServer: { address, folder } }, use, testInfo) => {
    await waitForServer(address, 60_000);
    const capabilities = drivers[kind].capabilities({ folder, blocksStorage });
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
    const tab = new Tab(driver, kind, errorProxy.url, folder);
    await tab.resize("desktop");
    await tab.open();
    await use(tab);
    if (testInfo.status !== testInfo.expectedStatus) await tab.screenshot("failure");
    await driver.quit();
  },
});
