import createClient from "openapi-fetch";
import type { Position as BriefPosition, Problem, paths, Scenario } from "./schema.gen";

export type * from "./schema.gen";
export type { BriefPosition };

/** The page asks for the scenario once, and adds it to each later position. */
export type Position = BriefPosition & { scenario: Scenario };

/** The server's routes, typed from its own description. */
export const api = createClient<paths>({ baseUrl: globalThis.location?.origin });

/** A request that failed. The code "offline" means that the server did not answer at all. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  return { status: 0, title: "", code: "offline", detail: String(error) };
}

/** Returns a response's body, or throws an ApiError. */
export async function got<T>(request: Promise<{ data?: unknown; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  const unexplained = { status: response.status, title: "", code: "internal", detail: String(error) };
  throw new ApiError(typeof error === "object" && error !== null ? (error as Problem) : unexplained);
}
