import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { binary, openPosition, Tenka } from "../e2e/tenka";

// Prints the figures of docs/performance.md, "From a key to the next prompt". "make bench-response" runs it.

const builds = { released: join(import.meta.dirname, "../../bin/tenka-released"), current: binary };
/** How many times slower the processor is made, and how many games each build plays at that speed. */
const rounds = [
  { slowdown: 4, games: 3 },
  { slowdown: 1, games: 1 },
];
const [warmUpKeys, timedKeys] = [2, 14];
/** A quick player's pause, in which the forecasts arrive and the map may travel. */
const pause = 600;

/**
 * Runs in the page. It times the next key, from its time stamp until the frame with the next position is `painted` by
 * the main thread, and until the compositor has `shown` it. Element Timing gives that for a letter added to the frame.
 */
function timeNextKey() {
  const letter = Object.assign(document.createElement("span"), { textContent: "." });
  letter.setAttribute("elementtiming", "prompt");
  Object.assign(letter.style, { position: "fixed", top: 0, right: 0, zIndex: 9 });

  const pressed = new Promise((resolve) =>
    addEventListener("keydown", ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
  );
  const painted = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.body.append(letter);
      // A message that is sent as a frame begins arrives once it is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    }).observe(document.querySelector(".game"), { attributeFilter: ["data-revision"] });
  });
  const shown = new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      letter.remove();
      resolve(entries.getEntries()[0].renderTime);
    }).observe({ type: "element" });
  });
  window.timed = Promise.all([pressed, painted, shown]).then(([start, painted, shown]) => ({
    painted: painted - start,
    shown: shown - start,
  }));
}

/** Passes in one fief after another of late-50. Only one page is ever open, since a throttled one keeps a core busy. */
async function timeGame(browser, tenka, slowdown) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ baseURL: tenka.url, viewport, reducedMotion: "no-preference" });
  const page = await context.newPage();
  await openPosition(page, "late-50");
  await page.locator(".map-fief").first().waitFor({ state: "attached" });
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const times = [];
  for (let key = 0; key < warmUpKeys + timedKeys; key++) {
    await page.evaluate(timeNextKey);
    await page.waitForTimeout(pause);
    await page.keyboard.press(".");
    times.push(await page.evaluate(() => window.timed));
  }
  await context.close();
  return times.slice(warmUpKeys);
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

test("from a key to the next prompt", async ({ browser }) => {
  test.setTimeout(900_000);
  const servers = Object.values(builds).map((program) => new Tenka(["play", "--no-open"], program));
  for (const server of servers) await server.start();
  try {
    for (const { slowdown, games } of rounds) {
      const times = servers.map(() => []);
      for (let game = 0; game < games; game++) {
        for (const build of game % 2 ? [1, 0] : [0, 1])
          times[build].push(...(await timeGame(browser, servers[build], slowdown)));
      }
      for (const until of ["painted", "shown"]) {
        const samples = times.map((keys) => keys.map((key) => key[until]));
        const [released, current] = samples.map((sample) => quantile(sample, 0.5));
        const figures = Object.keys(builds).map((name, i) => {
          const [median, slow] = [0.5, 0.9].map((share) => Math.round(quantile(samples[i], share)));
          return `${name} ${median} ms (90%: ${slow})`;
        });
        const ratio = (current / released).toFixed(2);
        console.log(
          `slowdown ${slowdown}, until ${until}, median of ${samples[0].length}: ${figures.join(", ")}, ratio ${ratio}`,
        );
      }
    }
  } finally {
    for (const server of servers) {
      await server.kill();
      rmSync(server.folder, { recursive: true });
    }
  }
});
