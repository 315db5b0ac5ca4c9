import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

// WebKit's WebDriver has no log of script errors. So this proxy has every script report its own, in pages and workers.

const reportPath = "/script-errors";

const reporter = `if (!self.reportsErrors) {
  self.reportsErrors = true;
  const report = (body) => void fetch("${reportPath}", { method: "POST", body, keepalive: true }).catch(() => {});
  addEventListener("error", (event) => report(event.message + " in " + event.filename));
  addEventListener("unhandledrejection", (event) => report(event.reason + " " + event.reason?.stack));
  addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective + " blocked " + event.blockedURI));
}
`;

function forward(host: string, incoming: IncomingMessage, outgoing: ServerResponse) {
  const headers = { ...incoming.headers, "accept-encoding": "identity" };
  const upstream = request(new URL(incoming.url ?? "", host), { method: incoming.method, headers }, (response) => {
    const isScript = response.statusCode === 200 && response.headers["content-type"]?.includes("javascript");
    if (isScript) delete response.headers["content-length"];
    outgoing.writeHead(response.statusCode ?? 502, response.headers);
    if (isScript) outgoing.write(reporter);
    response.pipe(outgoing);
  });
  // When either side goes away, so does the other.
  upstream.on("error", () => outgoing.destroy());
  outgoing.on("close", () => upstream.destroy());
  incoming.pipe(upstream);
}

/** Serves what is at a URL on another port, and lists the errors that its scripts meet. */
export async function startErrorProxy(hostUrl: string) {
  const errors: string[] = [];
  const server = createServer(async (incoming, outgoing) => {
    if (incoming.url !== reportPath) return forward(hostUrl, incoming, outgoing);
    errors.push(await text(incoming));
    outgoing.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = new URL(hostUrl);
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, errors, stop: () => server.close().closeAllConnections() };
}
