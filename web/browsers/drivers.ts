import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// How to start each browser.

export interface Settings {
  /** A folder for whatever the browser writes. */
  folder: string;
  blocksStorage: boolean;
}

export interface Driver {
  command(port: number): [string, ...string[]];
  environment: Record<string, string>;
  /** Writes settings to the home folder that the browser will have. */
  prepareHome?(folder: string): void;
  capabilities(settings: Settings): object;
}

/** Besides what geckodriver turns off. The tests use 127.0.0.1, so no name needs looking up. */
const noBackgroundNetworking = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.remote.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "dom.push.connection.enabled": false,
};

const firefox: Driver = {
  command: (port) => [join(import.meta.dirname, "../../bin/geckodriver"), `--port=${port}`, "--websocket-port=0"],
  // Without this, a release of Firefox ignores services.settings.server.
  environment: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  capabilities: ({ folder, blocksStorage }) => ({
    webSocketUrl: true,
    "moz:firefoxOptions": {
      args: ["--headless"],
      prefs: {
        ...noBackgroundNetworking,
        "browser.download.folderList": 2,
        "browser.download.dir": join(folder, "downloads"),
        "browser.download.alwaysOpenPanel": false,
        // The setting "Block all cookies".
        ...(blocksStorage && { "network.cookie.cookieBehavior": 2 }),
      },
    },
  }),
};

function findMiniBrowser(): string {
  const args = ["/usr/lib", "-maxdepth", "3", "-path", "*/webkit2gtk-*/MiniBrowser", "-print", "-quit"];
  return execFileSync("find", args, { encoding: "utf8" }).trim();
}

/** WebKit's MiniBrowser has no updates or telemetry. */
const webkit: Driver = {
  command: (port) => ["WebKitWebDriver", `--port=${port}`],
  environment: { NO_AT_BRIDGE: "1" },
  prepareHome(folder) {
    // With its usual toolbar, the window cannot be as narrow as a phone.
    const settings = join(folder, ".config/gtk-3.0");
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, "gtk.css"), "button, entry { padding: 0; margin: 0; min-width: 0; }");
  },
  capabilities: ({ blocksStorage }) => ({
    "webkitgtk:browserOptions": {
      binary: findMiniBrowser(),
      args: [
        "--automation",
        ...(blocksStorage ? ["--enable-html5-local-storage=false", "--enable-html5-database=false"] : []),
      ],
    },
  }),
};

export const drivers = { firefox, webkit };
export type BrowserKind = keyof typeof drivers;
