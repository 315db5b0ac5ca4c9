import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

/** "make test" builds the site first. */
export const siteFolder = process.env.TENKA_SITE ?? join(import.meta.dirname, "../../internal/server/solo");

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const root = "/games/my%20tenka/";

/** The plainest web host: it serves the site under a path, with no compression and no header but the type. */
export class StaticHost {
  isSite = true;
  /** For a test's own files. */
  folder = mkdtempSync(join(tmpdir(), "tenka-"));
  port = 0;
  /** A test may replace these: what a file holds, and how it is sent. */
  read = (name) => readFile(join(siteFolder, name));
  send = (response, content, _name) => response.end(content);

  async start() {
    this.server = createServer(async ({ url }, response) => {
      const name = url.split("?")[0].slice(root.length) || "index.html";
      const content = url.startsWith(root) && (await this.read(name).catch(() => undefined));
      response.writeHead(content ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
      content ? this.send(response, content, name) : response.end();
    });
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${root}`;
  }

  async kill() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
