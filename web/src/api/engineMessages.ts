// What the page and the engine's workers say to each other.

/** The first message to a worker. Without a module, it downloads the engine and compiles it. */
export interface Start {
  engineUrl: string;
  engineBytes: number;
  runtimeUrl: string;
  module?: WebAssembly.Module;
}

/** What a worker says of itself. */
export type WorkerStatus =
  | { kind: "downloading"; fraction: number }
  | { kind: "ready"; module: WebAssembly.Module; hasStorage: boolean }
  | { kind: "failed"; detail: string };

/** Every later message. It comes with a port for the response, and any message on that port cancels it. */
export interface EngineRequest {
  method: string;
  url: string;
  headers: [string, string][];
  body: Uint8Array;
}

export interface ResponsePart {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
  done: boolean;
}
