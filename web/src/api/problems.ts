import type { Problem } from "./types";

/** A request that failed. A status of 0 means that Tenka itself did not answer. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export const clientProblem = (code: string, detail: unknown, status = 0): Problem => ({
  status,
  title: "",
  code,
  detail: String(detail),
});

/** The errors from scripts that the page failed to load on demand. */
const loadFailures = new WeakSet<object>();
globalThis.addEventListener?.("vite:preloadError", ({ payload }) => loadFailures.add(payload));

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  return clientProblem(error instanceof Error && loadFailures.has(error) ? "not_loaded" : "offline", error);
}

/** Describes a reply that is not Tenka's. Most get status 0, or a proxy's 401 would look like a revoked link. */
export function proxyProblem({ status }: Response): Problem {
  if (status === 413) return clientProblem("too_large", status, status);
  if (status === 429) return clientProblem("too_fast", status, status);
  const cause = [200, 401, 403, 407, 511].includes(status) ? "sign_in" : undefined;
  return { ...clientProblem("proxy", `HTTP ${status}`), cause, values: { reply: String(status) } };
}
