import createClient from "openapi-fetch";
import type { Position as BriefPosition, Problem, paths, Scenario } from "./schema.gen";

export type * from "./schema.gen";
export type { BriefPosition };

/** The page asks for the scenario once, and adds it to each later position. */
export type Position = BriefPosition & { scenario: Scenario };

/** The server's routes, typed from its own description. */
export const api = createClient<paths>({ baseUrl: globalThis.location?.origin });

/** A request that failed. A status of 0 means that Tenka itself did not answer. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

const pageProblem = (code: string, detail: unknown): Problem => ({
  status: 0,
  title: "",
  code,
  detail: String(detail),
});

/** The errors of the parts that the page could not fetch on demand. */
const loadFailures = new WeakSet<object>();
globalThis.addEventListener?.("vite:preloadError", ({ payload }) => loadFailures.add(payload));

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  return pageProblem(error instanceof Error && loadFailures.has(error) ? "not_loaded" : "offline", error);
}

/** Describes a reply that is not Tenka's. Its status is left out, or a proxy's 401 would pass for a link that has ended. */
function foreignProblem({ status }: Response): Problem {
  if (status === 413) return { ...pageProblem("too_large", status), status };
  if (status === 429) return { ...pageProblem("too_fast", status), status };
  const cause = [200, 401, 403, 407, 511].includes(status) ? "sign_in" : undefined;
  return { ...pageProblem("proxy", `HTTP ${status}`), cause, values: { reply: String(status) } };
}

const typeOf = (response: Response) => response.headers.get("Content-Type")?.split(";")[0];

// A sign-in page can come with 200, and must be caught before it is read as JSON.
api.use({
  onResponse({ response }) {
    if (response.ok && typeOf(response) === "text/html") throw new ApiError(foreignProblem(response));
  },
});

/** Returns a response's body, or throws an ApiError. */
export async function got<T>(request: Promise<{ data?: unknown; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  const problem = error as Problem | undefined;
  const isOurs = typeOf(response) === "application/problem+json" && typeof problem?.code === "string";
  throw new ApiError(isOurs ? problem : foreignProblem(response));
}
