import type { EngineRequest, ResponsePart, Start, WorkerStatus } from "./engineMessages";
import { ApiError, clientProblem } from "./problems";

type Ready = Extract<WorkerStatus, { kind: "ready" }>;

/** One worker that runs the engine, as the page sees it. */
export class EngineWorker {
  readonly ready: Promise<Ready>;
  private readonly worker = new Worker(new URL("./engine.worker.ts", import.meta.url));
  private readonly failure = new AbortController();

  constructor(start: Start, onProgress?: (fraction: number) => void) {
    this.ready = new Promise((resolve, reject) => {
      let code = "engine_missing";
      const fail = (detail: string) => {
        this.worker.terminate();
        this.failure.abort(new ApiError(clientProblem(code, detail, 500)));
        reject(this.failure.signal.reason);
      };
      this.worker.onerror = (event) => fail(event.message);
      this.worker.onmessage = ({ data }: MessageEvent<WorkerStatus>) => {
        if (data.kind === "downloading") return onProgress?.(data.fraction);
        if (data.kind === "failed") return fail(data.detail);
        code = "unconfirmed";
        resolve(data);
      };
    });
    this.worker.postMessage(start);
  }

  get hasFailed(): boolean {
    return this.failure.signal.aborted;
  }

  /** Answers a request as fetch would: the response comes with its first part, and aborting cancels the work. */
  async send(request: Request): Promise<Response> {
    const { method, url, signal } = request;
    const body = new Uint8Array(await request.arrayBuffer());
    const message: EngineRequest = {
      method,
      url: `http://localhost${url.slice(url.lastIndexOf("/api/v1/"))}`,
      headers: [...request.headers],
      body,
    };
    await this.ready;
    for (const stop of [signal, this.failure.signal]) stop.throwIfAborted();

    const { port1: port, port2: workersPort } = new MessageChannel();
    const finished = new AbortController();
    finished.signal.onabort = () => {
      port.onmessage = null; // Firefox still delivers what reached a port before it closed.
      port.close();
    };
    const cancel = () => {
      port.postMessage("cancel");
      finished.abort();
    };
    return new Promise((resolve, reject) => {
      const start = (output: ReadableStreamDefaultController<Uint8Array>) => {
        const stopWith = (reason: unknown) => {
          cancel();
          output.error(reason);
          reject(reason);
        };
        signal.addEventListener("abort", () => stopWith(request.signal.reason), finished);
        this.failure.signal.addEventListener("abort", () => stopWith(this.failure.signal.reason), finished);
        port.onmessage = ({ data: { status, headers, body, done } }: MessageEvent<ResponsePart>) => {
          response ??= new Response(status === 204 ? null : stream, { status, headers });
          resolve(response);
          output.enqueue(body);
          if (!done) return;
          output.close();
          finished.abort();
        };
      };
      let response: Response | undefined;
      const stream = new ReadableStream({ start, cancel });
      this.worker.postMessage(message, [workersPort, body.buffer]);
    });
  }
}
