import type { EngineRequest, ResponsePart, Start, WorkerStatus } from "./engineMessages";
import { EngineStorage } from "./engineStorage";

// Runs cmd/tenka-web: the same service and routes as the server's.

type Serve = (request: EngineRequest & { signal: AbortSignal }, send: (part: ResponsePart) => void) => void;

declare function importScripts(url: string): void;
/** Go's own runtime script defines this. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

const report = (status: WorkerStatus) => postMessage(status);

async function download({ engineUrl, engineBytes }: Start): Promise<WebAssembly.Module> {
  // biome-ignore lint/style/noRestrictedGlobals: the engine is a file of the site, and no route
  const response = await fetch(engineUrl);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let received = 0;
  const countBytes = new TransformStream({
    transform(chunk: Uint8Array, output) {
      received += chunk.length;
      report({ kind: "downloading", fraction: received / engineBytes });
      output.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(countBytes).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

function answerRequests(serve: Serve) {
  self.onmessage = ({ data, ports: [port] }: MessageEvent<EngineRequest>) => {
    if (!port) return;
    const cancel = new AbortController();
    port.onmessage = () => cancel.abort();
    serve({ ...data, signal: cancel.signal }, (part) => port.postMessage(part, [part.body.buffer]));
  };
}

/** Returns only if the engine stops. */
async function run(start: Start): Promise<void> {
  const storage = new EngineStorage();
  const loading = Promise.all([start.module ?? download(start), storage.isAllowed()]);
  importScripts(start.runtimeUrl);
  const [module, hasStorage] = await loading;
  function onReady(serve: Serve) {
    answerRequests(serve);
    report({ kind: "ready", module, hasStorage });
  }
  Object.assign(globalThis, { tenkaHost: { storage: hasStorage && storage, onReady } });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

self.onmessage = async ({ data }: MessageEvent<Start>) => {
  const detail = await run(data).then(() => "the engine stopped", String);
  report({ kind: "failed", detail });
};
