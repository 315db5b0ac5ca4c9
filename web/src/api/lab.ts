import { api, unwrap, unwrapStream } from "./client";
import { problemOf } from "./problems";
import type {
  LabLimits,
  LabLineMatrixResult,
  LabLineOddsResult,
  LabLineReview,
  LabLineSimResult,
  LabLineWinSearch,
  LabStart,
  MatrixRequest,
  OddsRequest,
  SimRequest,
} from "./types";

/** Starts a job, and yields its lines of progress. The last has the result or a problem. */
export type LabJob<Line> = (signal: AbortSignal) => AsyncGenerator<Line>;

export async function* jsonLines<Line>(request: Parameters<typeof unwrapStream>[0]): AsyncGenerator<Line> {
  const reader = (await unwrapStream(request)).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** The server takes a moment to end a cancelled job, so a new one is tried a few times. */
export async function* retryWhileBusy<Line>(start: LabJob<Line>, signal: AbortSignal, tries = 8): AsyncGenerator<Line> {
  try {
    yield* start(signal);
  } catch (error) {
    if (problemOf(error).code !== "lab_busy" || tries === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, 250));
    yield* retryWhileBusy(start, signal, tries - 1);
  }
}

export function matrixJob(body: MatrixRequest): LabJob<LabLineMatrixResult> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/matrix", { body, signal, parseAs: "stream" }));
}

export function oddsJob(body: OddsRequest): LabJob<LabLineOddsResult> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/odds", { body, signal, parseAs: "stream" }));
}

export function simJob(body: SimRequest): LabJob<LabLineSimResult> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/sim", { body, signal, parseAs: "stream" }));
}

export function winJob(body: LabStart): LabJob<LabLineWinSearch> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/win", { body, signal, parseAs: "stream" }));
}

export function reviewJob(id: string, seat: number): LabJob<LabLineReview> {
  const params = { path: { id }, query: { seat } };
  return (signal) => jsonLines(api.GET("/api/v1/games/{id}/review", { params, signal, parseAs: "stream" }));
}

type Range = readonly [min: number, max: number];

export interface JobLimits extends LabLimits, Record<"setups" | "firstSeasons" | "battles" | "games" | "years", Range> {
  seats: number;
}

/** The sizes of job that the server accepts. Most are published only in its OpenAPI description. */
export async function loadLimits(signal: AbortSignal): Promise<JobLimits> {
  const [limits, description] = await Promise.all([
    unwrap(api.GET("/api/v1/lab", { signal })),
    unwrap(api.GET("/api/v1/openapi.json", { signal })),
  ]);
  const bounds = (request: string, field: string) =>
    description.components.schemas[`${request}Request`]?.properties?.[field] ?? {};
  const range = (request: string, field: string): Range => [
    Math.max(1, bounds(request, field).minimum ?? 1),
    bounds(request, field).maximum ?? Number.MAX_SAFE_INTEGER,
  ];
  return {
    ...limits,
    setups: range("Matrix", "setups"),
    firstSeasons: [0, range("Matrix", "games")[1]],
    battles: range("Odds", "battles"),
    games: range("Sim", "games"),
    years: range("Sim", "years"),
    seats: bounds("Sim", "seats").maxItems ?? 0,
  };
}
