import createClient from "openapi-fetch";
import { ApiError, proxyProblem } from "./problems";
import type { Problem, paths } from "./types";

/** The address of a file or route of this site, which need not be at the root of its host. */
export const siteUrl = (path = ""): string =>
  new URL(import.meta.env.BASE_URL + path, globalThis.location?.href ?? "http://localhost").href;

/** Every request goes through here, streams and files too. Replace `send` to run the page without a network. */
export const transport = {
  // biome-ignore lint/style/noRestrictedGlobals: this is the one place that may use the network
  send: (request: Request): Promise<Response> => fetch(request),
};

/** The API's description does not list its own route. This is the part of it that the page reads. */
interface DescriptionPath {
  "/api/v1/openapi.json": {
    get: { responses: { 200: { content: { "application/json": { components: { schemas: Schemas } } } } } };
  };
}
type Schemas = Record<string, { properties?: Record<string, Partial<Record<Bound, number>>> }>;
type Bound = "minimum" | "maximum" | "maxItems";

/** The server's routes, typed from its own description. */
export const api = createClient<paths & DescriptionPath>({
  baseUrl: siteUrl(),
  fetch: (request) => transport.send(request),
});

const typeOf = (response: Response) => response.headers.get("Content-Type")?.split(";")[0];

// A proxy's sign-in page can come with status 200, and must be caught before it is read as JSON.
api.use({
  onResponse({ response }) {
    if (response.ok && typeOf(response) === "text/html") throw new ApiError(proxyProblem(response));
  },
});

/** What openapi-fetch returns. T is inferred from the first part. The second says that it has data or an error. */
type Reply<T> = { data?: T; response: Response } & ({ data: NoInfer<T>; error?: undefined } | { error: Problem });

/** Returns a reply's body, or throws an ApiError. */
export async function unwrap<T>(request: Promise<Reply<T>>): Promise<T> {
  const reply = await request;
  if (reply.response.ok && reply.error === undefined) return reply.data;
  const { error, response } = reply;
  const isOurs = typeOf(response) === "application/problem+json" && typeof error?.code === "string";
  throw new ApiError(isOurs ? error : proxyProblem(response));
}

/** The options of a request whose body is a file. OpenAPI types such a body as a string. */
export const fileBody = (file: File, headers: Record<string, string> = {}) => ({
  headers: { ...headers, "Content-Type": "application/octet-stream" },
  body: "",
  bodySerializer: () => file,
});

/** Returns the text of a streamed reply, or throws an ApiError. */
export async function unwrapStream(request: Promise<Reply<Response["body"]>>): Promise<ReadableStream<string>> {
  const body = await unwrap(request);
  if (!body) throw new Error("the reply has no body");
  return body.pipeThrough(new TextDecoderStream());
}
