// Watching and calling the API from a test, whether a server answers it or the site's worker does.

/** Runs in the page before its scripts. It lists the requests that were answered, and holds back those that a test names. */
export function watchRequests() {
  const watch = { answered: [], held: [], workers: [] };
  window.watch = watch;
  const whenAllowed = (url, send) => (watch.hold?.test(url) ? watch.held.push(send) : send());

  const { fetch } = window;
  window.fetch = async (request, options) => {
    await new Promise((resolve) => whenAllowed(request.url ?? request, resolve));
    const response = await fetch(request, options);
    watch.answered.push({ url: response.url });
    return response;
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, [pagesPort] = []) {
    if (!pagesPort) {
      this.ready = new Promise((resolve) =>
        this.addEventListener("message", ({ data }) => data.kind === "ready" && resolve()),
      );
      watch.workers.push(this);
      return postMessage.call(this, message);
    }
    const [{ port1: port, port2: workersPort }, start] = [new MessageChannel(), performance.now()];
    pagesPort.onmessage = ({ data }) => port.postMessage(data);
    port.onmessage = ({ data }) => {
      if (data.done) watch.answered.push({ url: message.url, milliseconds: performance.now() - start });
      pagesPort.postMessage(data);
    };
    return whenAllowed(message.url, () => postMessage.call(this, message, [workersPort]));
  };
}

/** Sends a request such as "GET /games" behind the page's back, and returns its JSON. A body that is no string is sent as JSON. */
export function callApi(page, line, content = "") {
  const [method, path] = line.split(" ");
  const isFile = typeof content === "string";
  const headers = [["Content-Type", isFile ? "application/octet-stream" : "application/json"]];
  const request = { method, url: `/api/v1${path}`, headers, text: isFile ? content : JSON.stringify(content) };
  return page.evaluate(async ({ text, ...request }) => {
    const [worker] = window.watch.workers;
    const parse = (json) => JSON.parse(json || "null");
    if (!worker) return parse(await (await fetch(request.url, { ...request, body: text || null })).text());
    await worker.ready;
    const { port1: port, port2 } = new MessageChannel();
    worker.postMessage({ ...request, url: `http://localhost${request.url}`, body: new TextEncoder().encode(text) }, [
      port2,
    ]);
    const { data } = await new Promise((resolve) => (port.onmessage = resolve));
    return parse(new TextDecoder().decode(data.body));
  }, request);
}

/** The API's path of the game that a page shows. */
export const gamePath = (page) => `/games/${page.url().split("/").at(-1)}`;

/** Does something, and waits until a request whose URL holds some text has been answered. */
export async function answered(page, part, act) {
  const before = await page.evaluate(() => window.watch.answered.length);
  await act();
  await page.waitForFunction(
    ([from, part]) => window.watch.answered.slice(from).some(({ url }) => url.includes(part)),
    [before, part],
  );
}

/** Holds back the requests whose URLs match, until the first is released. */
export async function holdRequests(page, pattern) {
  await page.evaluate((hold) => Object.assign(window.watch, { hold }) && null, pattern);
  return {
    arrived: () => page.waitForFunction(() => window.watch.held.length > 0),
    releaseFirst: () => page.evaluate(() => void window.watch.held.shift()()),
  };
}
