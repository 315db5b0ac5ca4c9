import { useEffect, useRef, useState } from "preact/hooks";
import { type LabJob, retryWhileBusy } from "../../api/lab";
import { ApiError } from "../../api/problems";
import type { Problem } from "../../api/types";
import { showError } from "../../ui/controls/notices";

interface Line<Result> {
  progress: number;
  result?: Result;
  partial?: Result;
  problem?: Problem;
}

/** Runs one Lab job at a time for a component, and cancels it when that goes. A job that fails or is cancelled has no result. */
export function useLabJob<Result>() {
  const [running, setRunning] = useState<Line<Result>>();
  const current = useRef<AbortController>(undefined);
  const cancel = () => current.current?.abort();
  useEffect(() => cancel, []);

  async function run(job: LabJob<Line<Result>>): Promise<Result | undefined> {
    cancel();
    const stop = new AbortController();
    current.current = stop;
    setRunning({ progress: 0 });
    try {
      for await (const line of retryWhileBusy(job, stop.signal)) {
        if (line.problem) throw new ApiError(line.problem);
        if (line.result) return line.result;
        setRunning(line);
      }
    } catch (error) {
      if (!stop.signal.aborted) showError(error);
    } finally {
      if (current.current === stop) setRunning(undefined);
    }
    return undefined;
  }

  return { running, run, cancel };
}
