import { signal } from "@preact/signals";
import { ApiError, api, got, type LabLimits, type Problem } from "../api/client";
import { t } from "../i18n";
import { announce, complain, dismiss } from "../ui/notices";

export type Ask = (options: { signal: AbortSignal; parseAs: "stream" }) => Parameters<typeof got>[0];

interface Line<Result> {
  progress: number;
  result?: Result;
  problem?: Problem;
}

/** The job that is running. The server takes one at a time. */
export const job = signal<{ progress: number; stop: AbortController } | undefined>(undefined);

export function cancel(): void {
  job.peek()?.stop.abort();
}

async function* linesOf<Result>(body: ReadableStream<BufferSource>): AsyncGenerator<Line<Result>> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** A job that was just cancelled takes a moment to leave the bench. */
async function open(ask: Ask, signal: AbortSignal, tries = 4): Promise<ReadableStream<BufferSource>> {
  try {
    return await got(ask({ signal, parseAs: "stream" }));
  } catch (error) {
    if (!(error instanceof ApiError) || error.problem.code !== "lab_busy" || tries === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, 250));
    return open(ask, signal, tries - 1);
  }
}

/** Runs a job to its end, if `mayStart` agrees. There is no result if it fails or is cancelled. */
export async function run<Result>(
  ask: Ask,
  mayStart: (signal: AbortSignal) => Promise<boolean>,
): Promise<Result | undefined> {
  cancel();
  dismiss();
  const stop = new AbortController();
  job.value = { progress: 0, stop };
  try {
    if (!(await mayStart(stop.signal))) return undefined;
    for await (const { progress, result, problem } of linesOf<Result>(await open(ask, stop.signal))) {
      if (problem) throw new ApiError(problem);
      job.value = { progress, stop };
      if (!result) continue;
      announce(t("lab.done"));
      return result;
    }
    throw new Error("the answer broke off");
  } catch (error) {
    if (stop.signal.aborted) announce(t("lab.cancelled"));
    else complain(error);
    return undefined;
  } finally {
    if (job.value?.stop === stop) job.value = undefined;
  }
}

export type Range = readonly [least: number, most: number];

export interface Limits extends LabLimits {
  setups: Range;
  firstSeasons: Range;
  battles: Range;
  games: Range;
  years: Range;
  seats: number;
}

type Schemas = Record<
  string,
  { properties: Record<string, { minimum?: number; maximum?: number; maxItems?: number }> }
>;

/** The sizes that the server takes, from its own description. */
export async function loadLimits(signal: AbortSignal): Promise<Limits> {
  const [limits, description] = await Promise.all([
    got<LabLimits>(api.GET("/api/v1/lab", { signal })),
    fetch("/api/v1/openapi.json", { signal }).then((response) => response.json()),
  ]);
  const bounds = (request: string, field: string) =>
    (description.components.schemas as Schemas)[`${request}Request`]?.properties[field] ?? {};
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
