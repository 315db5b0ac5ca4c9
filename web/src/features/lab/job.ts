import { signal } from "@preact/signals";
import { type LabJob, retryWhileBusy } from "../../api/lab";
import { ApiError } from "../../api/problems";
import type { Problem } from "../../api/types";
import { t } from "../../model/i18n";
import { announce, dismiss, showError } from "../../ui/controls/notices";

export type Job<Result> = LabJob<{ progress: number; result?: Result; problem?: Problem }>;

/** The job that is running. The server takes one at a time. */
export const job = signal<{ progress: number; stop: AbortController } | undefined>(undefined);

export function cancel(): void {
  job.peek()?.stop.abort();
}

/** Runs a job to its end, if `mayStart` agrees. There is no result if it fails or is cancelled. */
export async function run<Result>(
  start: Job<Result>,
  mayStart: (signal: AbortSignal) => Promise<boolean>,
): Promise<Result | undefined> {
  cancel();
  dismiss();
  const stop = new AbortController();
  job.value = { progress: 0, stop };
  try {
    if (!(await mayStart(stop.signal))) return undefined;
    for await (const { progress, result, problem } of retryWhileBusy(start, stop.signal)) {
      if (problem) throw new ApiError(problem);
      job.value = { progress, stop };
      if (!result) continue;
      announce(t("lab.done"));
      return result;
    }
    throw new Error("the reply ended without a result");
  } catch (error) {
    if (stop.signal.aborted) announce(t("lab.cancelled"));
    else showError(error);
    return undefined;
  } finally {
    if (job.value?.stop === stop) job.value = undefined;
  }
}
