import { setTimeout as sleep } from "node:timers/promises";
import { callApi, gamePath } from "../e2e/api";
import { button, turnPanel } from "../e2e/play";
import { expect, openPosition, test } from "../e2e/tenka";

// Prints the figures of docs/site.md.

const [bytesPerMillisecond, roundTrip] = [10_000_000 / 8 / 1000, 40];

/** Sends all responses through one line of 10 Mbit/s. */
function slowLine() {
  const chunk = 16_384;
  let freeAt = 0;
  return async (response, content) => {
    await sleep(roundTrip);
    for (let sent = 0; sent < content.length; sent += chunk) {
      const part = content.subarray(sent, sent + chunk);
      freeAt = Math.max(freeAt, performance.now() - 5) + part.length / bytesPerMillisecond;
      await sleep(freeAt - performance.now());
      response.write(part);
    }
    response.end();
  };
}

function report(name, times) {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`);
}

test("visits", async ({ browser, tenka }) => {
  tenka.send = slowLine();
  const times = { "the start page appears": [], "a first visitor can order": [], "a returning visitor can order": [] };
  async function visit(context, startButton, [titleTimes, orderTimes]) {
    const page = await context.newPage();
    const start = performance.now();
    await page.goto(tenka.url, { waitUntil: "commit" });
    // Playwright's own waits look ever less often.
    const appears = (selector) =>
      page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 10 });
    await appears("h1");
    titleTimes.push(performance.now() - start);
    await appears(".start-button");
    await button(page, startButton).dispatchEvent("click");
    await appears(".turn-panel button");
    orderTimes.push(performance.now() - start);
    await expect(button(turnPanel(page), "Pass")).toBeEnabled();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
  }
  const [title, first, returning] = Object.values(times);
  for (let run = 0; run < 5; run++) {
    const context = await browser.newContext();
    await visit(context, /first/i, [title, first]);
    await visit(context, /^Continue/, [[], returning]);
    await context.close();
  }
  for (const [name, measured] of Object.entries(times)) report(name, measured);
});

/** Times orders from the page's message to the worker's answer, with the write to IndexedDB. Each is undone again. */
async function timeOrders(page, game) {
  let { revision } = await callApi(page, `GET ${game}`);
  const times = [];
  for (let n = 0; n < 30; n++) {
    const moved = await callApi(page, `POST ${game}/moves?brief=true`, {
      revision,
      answer: { prompt: "order", order: "pass" },
    });
    times.push(
      await page.evaluate(() => window.watch.answered.findLast(({ url }) => url.includes("/moves")).milliseconds),
    );
    ({ revision } = await callApi(page, `POST ${game}/undo`, { revision: moved.revision }));
  }
  return times;
}

test("orders", async ({ page }) => {
  await openPosition(page, "late-50");
  const game = gamePath(page);
  await page.goto("./#/lab/sim");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  report("an order at 50 fiefs", await timeOrders(page, game));

  await page.getByLabel("Games", { exact: true }).fill("30000");
  await button(page, "Run the simulation").click();
  await page.evaluate(() => {
    window.gaps = [];
    let last = performance.now();
    setInterval(() => {
      window.gaps.push(performance.now() - last);
      last = performance.now();
    }, 10);
  });
  report("the same during a Lab job", await timeOrders(page, game));
  report("the page's 10 ms timer meanwhile", await page.evaluate(() => window.gaps));
  const cancelled = performance.now();
  await button(page, /^Cancel/).dispatchEvent("click");
  await page.waitForFunction(() => window.watch.answered.some(({ url }) => url.includes("/lab/sim")), null, {
    polling: 5,
  });
  report("a cancelled job has stopped", [performance.now() - cancelled]);
});
